; expect: proved
; flags: --rule complex-deinterleave --require-change
; Each number times the same scalar one.

define <4 x float> @scale(<4 x float> %a, float %k.r, float %k.i) {
  %ar = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %ai = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %kr.first = insertelement <2 x float> poison, float %k.r, i64 0
  %kr = shufflevector <2 x float> %kr.first, <2 x float> poison, <2 x i32> zeroinitializer
  %ki.first = insertelement <2 x float> poison, float %k.i, i64 0
  %ki = shufflevector <2 x float> %ki.first, <2 x float> poison, <2 x i32> zeroinitializer
  %z.rr = fmul contract <2 x float> %ar, %kr
  %z.ii = fmul contract <2 x float> %ai, %ki
  %z.ri = fmul contract <2 x float> %ar, %ki
  %z.ir = fmul contract <2 x float> %ai, %kr
  %zr = fsub contract <2 x float> %z.rr, %z.ii
  %zi = fadd contract <2 x float> %z.ri, %z.ir
  %z = shufflevector <2 x float> %zr, <2 x float> %zi, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x float> %z
}
