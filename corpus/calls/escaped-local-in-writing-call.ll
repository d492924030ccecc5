; expect: refuted
; A callee that reads nothing may still write to %a.

declare void @f(ptr)
declare void @g() memory(write)

define void @src() {
  %a = alloca i8
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @f(ptr %a)
  call void @g()
  call void @llvm.lifetime.end.p0(ptr %a)
  ret void
}

define void @tgt() {
  %a = alloca i8
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @f(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  call void @g()
  ret void
}
