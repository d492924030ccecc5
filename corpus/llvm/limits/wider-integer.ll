; expect: unknown
; reason: more than 16384 bits
; One bit more than the limit.

define i16385 @src(i16385 %x) {
  %r = select i1 true, i16385 %x, i16385 %x
  ret i16385 %r
}

define i16385 @tgt(i16385 %x) {
  ret i16385 %x
}
