; expect: refuted
; The exact results differ.

define float @src(float %x, float %y) {
  %r = fdiv arcp float %x, %y
  ret float %r
}

define float @tgt(float %x, float %y) {
  %i = fdiv arcp float 1.0, %x
  %r = fmul arcp float %y, %i
  ret float %r
}
