; expect: proved
; The target promises less, also of what the callee keeps.

declare void @f(ptr) nounwind memory(argmem: read)

define void @src(ptr %p) {
  call void @f(ptr %p) willreturn
  ret void
}

define void @tgt(ptr %p) {
  call void @f(ptr %p)
  ret void
}
