; expect: refuted
; The function writes through the argument.

define void @src(ptr %p) {
  store i8 1, ptr %p
  ret void
}

define void @tgt(ptr readonly %p) {
  store i8 1, ptr %p
  ret void
}
