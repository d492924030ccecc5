; expect: refuted
; The undef lane only passes through the casts, and has no bearing on the NaN.

define noundef float @src() {
  %v = insertelement <2 x float> undef, float 0.0, i32 0
  %w = bitcast <2 x float> %v to double
  %u = bitcast double %w to <2 x float>
  %a = extractelement <2 x float> %u, i32 0
  %r = fdiv float %a, 0.0
  ret float %r
}

define noundef float @tgt() {
  ret float 1.0
}
