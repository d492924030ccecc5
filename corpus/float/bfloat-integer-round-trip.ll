; expect: refuted
; bfloat holds only eight significant bits.

define i16 @src(i16 %x) {
  %f = sitofp i16 %x to bfloat
  %r = fptosi bfloat %f to i16
  ret i16 %r
}

define i16 @tgt(i16 %x) {
  ret i16 %x
}
