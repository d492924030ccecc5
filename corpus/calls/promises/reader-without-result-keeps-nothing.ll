; expect: proved
; The callee has nowhere to keep the pointer.

declare void @f(ptr) nounwind willreturn memory(argmem: read)

define void @src(ptr %p) {
  call void @f(ptr %p)
  ret void
}

define void @tgt(ptr readonly captures(address) %p) {
  call void @f(ptr %p)
  ret void
}
