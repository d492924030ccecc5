; expect: refuted
; reason: poison
; The target reads a value that the source does not, and it may be poison.

define float @src(float %x, float %y) {
  %r = fadd fast float %x, 0.0
  ret float %r
}

define float @tgt(float %x, float %y) {
  %s = fadd fast float %x, %y
  %r = fsub fast float %s, %y
  ret float %r
}
