; expect: proved
; flags: --rule complex-deinterleave --require-change
; a * (2 - 3i), where the sign has moved into one constant.

define <4 x float> @scale(<4 x float> %a) {
  %ar = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %ai = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %rr = fmul contract <2 x float> %ar, splat (float 2.0)
  %ii = fmul contract <2 x float> %ai, splat (float 3.0)
  %ri = fmul contract <2 x float> %ar, splat (float -3.0)
  %ir = fmul contract <2 x float> %ai, splat (float 2.0)
  %zr = fadd contract <2 x float> %rr, %ii
  %zi = fadd contract <2 x float> %ri, %ir
  %z = shufflevector <2 x float> %zr, <2 x float> %zi, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x float> %z
}
