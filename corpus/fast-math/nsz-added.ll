; expect: refuted
; reason: 0.0
; The target may now give the other zero.

define float @src(float %x, float %y) {
  %r = fmul float %x, %y
  ret float %r
}

define float @tgt(float %x, float %y) {
  %r = fmul nsz float %x, %y
  ret float %r
}
