; expect: proved
; The callee has no other pointer.

declare void @fill(ptr captures(none)) memory(argmem: write)

define void @src(ptr %p) {
  store i8 0, ptr %p
  call void @fill(ptr %p)
  ret void
}

define void @tgt(ptr noalias %p) {
  store i8 0, ptr %p
  call void @fill(ptr %p)
  ret void
}
