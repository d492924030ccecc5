; expect: refuted
; A volatile access is an effect.

define void @src(ptr %p) {
  %v = load volatile i8, ptr %p
  ret void
}

define void @tgt(ptr %p) {
  ret void
}
