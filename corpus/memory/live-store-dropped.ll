; expect: refuted
; The caller sees the upper half of the first store.

define void @src(ptr %p) {
  store i16 257, ptr %p
  store i8 2, ptr %p
  ret void
}

define void @tgt(ptr %p) {
  store i8 2, ptr %p
  ret void
}
