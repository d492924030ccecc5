; expect: proved
; Adding -0.0 changes no number, and may pass a NaN on as it is.

define float @src(float %x) {
  %r = fadd float %x, -0.0
  ret float %r
}

define float @tgt(float %x) {
  ret float %x
}
