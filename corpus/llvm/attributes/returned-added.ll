; expect: refuted
; The result is not the argument.

define i8 @src(i8 %x) {
  ret i8 0
}

define i8 @tgt(i8 returned %x) {
  ret i8 0
}
