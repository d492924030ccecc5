; expect: proved
; Without the flag there is less poison.

define i4 @src(i8 %x) {
  %r = trunc nsw i8 %x to i4
  ret i4 %r
}

define i4 @tgt(i8 %x) {
  %r = trunc i8 %x to i4
  ret i4 %r
}
