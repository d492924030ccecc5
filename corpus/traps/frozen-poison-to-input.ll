; expect: refuted
; flags: --disable-poison-input
; reason: more undefined
; The source's choice may follow a defined %x, but not each read of an undef one.

define i16 @src(i16 %x) {
  %f = freeze i16 poison
  ret i16 %f
}

define i16 @tgt(i16 %x) {
  ret i16 %x
}
