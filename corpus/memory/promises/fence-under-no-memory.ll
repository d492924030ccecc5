; expect: unknown
; Wrong: callers could now move accesses past the fence.

define void @src() {
  fence seq_cst
  ret void
}

define void @tgt() memory(none) {
  fence seq_cst
  ret void
}
