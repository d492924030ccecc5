; expect: refuted
; reason: nan
; fneg flips the sign of a NaN; fsub gives it either sign.

define float @src(float %x) {
  %r = fneg float %x
  ret float %r
}

define float @tgt(float %x) {
  %r = fsub float -0.0, %x
  ret float %r
}
