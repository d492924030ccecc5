; expect: refuted
; Volatile accesses keep their order.

define void @src(ptr noalias %p, ptr noalias %q) {
  store volatile i8 1, ptr %p
  store volatile i8 1, ptr %q
  ret void
}

define void @tgt(ptr noalias %p, ptr noalias %q) {
  store volatile i8 1, ptr %q
  store volatile i8 1, ptr %p
  ret void
}
