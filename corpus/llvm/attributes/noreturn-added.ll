; expect: refuted
; The function does return.

define i8 @src(i8 %x) {
  ret i8 %x
}

define i8 @tgt(i8 %x) noreturn {
  ret i8 %x
}
