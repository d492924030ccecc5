; expect: proved
; The range clears the high bits.

define i8 @src(i8 range(i8 0, 16) %x) {
  ret i8 %x
}

define i8 @tgt(i8 range(i8 0, 16) %x) {
  %r = and i8 %x, 15
  ret i8 %r
}
