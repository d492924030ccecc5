; expect: proved
; Without it there is less UB.

define noundef i8 @src(i8 %x) {
  ret i8 %x
}

define i8 @tgt(i8 %x) {
  ret i8 %x
}
