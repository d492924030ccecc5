; expect: refuted
; reason: nan
; Both sides give NaN for the same inputs, but only the target can give the payload of %y.

define float @src(float %x, float %y) {
  %u = fcmp uno float %y, 0.0
  %v = select i1 %u, float 0x7FF8000000000000, float %y
  %p = fmul float %x, %v
  %r = fadd float %p, 1.0
  ret float %r
}

define float @tgt(float %x, float %y) {
  %p = fmul float %x, %y
  %r = fadd float %p, 1.0
  ret float %r
}
