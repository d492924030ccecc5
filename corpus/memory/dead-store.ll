; expect: proved
; The first store is overwritten.

define void @src(ptr %p, i16 %x) {
  store i8 1, ptr %p
  store i16 %x, ptr %p
  ret void
}

define void @tgt(ptr %p, i16 %x) {
  store i16 %x, ptr %p
  ret void
}
