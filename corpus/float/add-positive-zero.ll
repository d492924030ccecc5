; expect: refuted
; reason: -0.0
; -0.0 + 0.0 is +0.0.

define float @src(float %x) {
  %r = fadd float %x, 0.0
  ret float %r
}

define float @tgt(float %x) {
  ret float %x
}
