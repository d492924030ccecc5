; expect: proved
; The limit itself is modelled.

define i16384 @src(i16384 %x) {
  %r = select i1 true, i16384 %x, i16384 %x
  ret i16384 %r
}

define i16384 @tgt(i16384 %x) {
  ret i16384 %x
}
