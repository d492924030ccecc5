; expect: unknown
; Wrong: the callee writes its copy, which belongs to the caller.

define void @g(ptr byval(i32) %p) nosync nofree memory(argmem: readwrite) {
  store i32 1, ptr %p
  ret void
}

define void @src(ptr %p) {
  call void @g(ptr byval(i32) %p)
  ret void
}

define void @tgt(ptr %p) {
  call void @g(ptr byval(i32) %p) memory(argmem: read)
  ret void
}
