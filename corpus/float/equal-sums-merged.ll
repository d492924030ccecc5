; expect: proved
; Merging two sums only narrows the choice of NaN.

define <2 x float> @src(float noundef %x, float noundef %y) {
  %s = fadd float %x, %y
  %t = fadd float %x, %y
  %a = fmul float %s, 2.0
  %b = fmul float %t, 3.0
  %v = insertelement <2 x float> poison, float %a, i32 0
  %r = insertelement <2 x float> %v, float %b, i32 1
  ret <2 x float> %r
}

define <2 x float> @tgt(float noundef %x, float noundef %y) {
  %s = fadd float %x, %y
  %a = fmul float %s, 2.0
  %b = fmul float %s, 3.0
  %v = insertelement <2 x float> poison, float %a, i32 0
  %r = insertelement <2 x float> %v, float %b, i32 1
  ret <2 x float> %r
}
