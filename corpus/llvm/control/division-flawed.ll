; expect: refuted
; The target may divide by zero.

define i8 @src(i8 %x, i8 %y) {
  %d = or i8 %y, 1
  %q = udiv i8 %x, %d
  ret i8 0
}

define i8 @tgt(i8 %x, i8 %y) {
  %d = or i8 %y, 0
  %q = urem i8 %x, %d
  ret i8 0
}
