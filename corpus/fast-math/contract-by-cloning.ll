; expect: unknown
; reason: copied
; Only copying the sum, and fusing one copy, explains the target.

define <2 x float> @src(float noundef %x, float noundef %y, float noundef %z) {
  %p = fmul contract nnan float %x, %y
  %s = fadd contract nnan float %p, %z
  %v = insertelement <2 x float> poison, float %s, i32 0
  %r = insertelement <2 x float> %v, float %s, i32 1
  ret <2 x float> %r
}

define <2 x float> @tgt(float noundef %x, float noundef %y, float noundef %z) {
  %p = fmul float %x, %y
  %a = fadd float %p, %z
  %b = call float @llvm.fma(float %x, float %y, float %z)
  %v = insertelement <2 x float> poison, float %a, i32 0
  %r = insertelement <2 x float> %v, float %b, i32 1
  ret <2 x float> %r
}
