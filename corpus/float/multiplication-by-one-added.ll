; expect: refuted
; reason: nan
; A move keeps every bit of a NaN, and arithmetic need not.

define float @src(float %x) {
  ret float %x
}

define float @tgt(float %x) {
  %r = fmul float %x, 1.0
  ret float %r
}
