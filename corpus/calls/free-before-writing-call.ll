; expect: refuted
; The callee writes to a freed block.

declare void @f(ptr writeonly) memory(argmem: write)
declare void @free(ptr)

define void @src(ptr %p) {
  call void @f(ptr %p) nounwind willreturn nofree
  call void @free(ptr %p)
  ret void
}

define void @tgt(ptr %p) {
  call void @free(ptr %p)
  call void @f(ptr %p) nounwind willreturn nofree
  ret void
}
