; expect: unknown
; Right: what the callee writes is dead.

declare void @fill(ptr captures(none)) memory(argmem: write) nounwind willreturn

define void @src(ptr dead_on_return %p) {
  call void @fill(ptr %p)
  ret void
}

define void @tgt(ptr dead_on_return %p) {
  ret void
}
