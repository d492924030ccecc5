; expect: proved
; An undef lane that is not picked has no part in the choice of NaN.

define float @src(<2 x float> %v, i1 noundef %i) {
  %s = fadd <2 x float> %v, splat (float 1.0)
  %r = extractelement <2 x float> %s, i1 %i
  ret float %r
}

define float @tgt(<2 x float> %v, i1 noundef %i) {
  %e = extractelement <2 x float> %v, i1 %i
  %r = fadd float %e, 1.0
  ret float %r
}
