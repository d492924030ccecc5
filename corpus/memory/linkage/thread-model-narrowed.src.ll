; expect: unknown
; Wrong: @g may be defined in a shared library.

@g = external thread_local global i32

define void @run() {
  %p = call ptr @llvm.threadlocal.address.p0(ptr @g)
  store i32 1, ptr %p
  ret void
}
