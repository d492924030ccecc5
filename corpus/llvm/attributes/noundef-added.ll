; expect: refuted
; A poison result becomes UB.

define i8 @src(i8 %x) {
  ret i8 %x
}

define noundef i8 @tgt(i8 %x) {
  ret i8 %x
}
