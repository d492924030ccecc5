; expect: proved
; The other user of a fused product still sees it rounded.

define <2 x float> @src(float noundef %x, float noundef %y, float noundef %z) {
  %a = fmul contract float %x, %y
  %b = fadd contract float %a, %z
  %v = insertelement <2 x float> poison, float %a, i32 0
  %r = insertelement <2 x float> %v, float %b, i32 1
  ret <2 x float> %r
}

define <2 x float> @tgt(float noundef %x, float noundef %y, float noundef %z) {
  %a = fmul float %x, %y
  %b = call float @llvm.fma(float %x, float %y, float %z)
  %v = insertelement <2 x float> poison, float %a, i32 0
  %r = insertelement <2 x float> %v, float %b, i32 1
  ret <2 x float> %r
}
