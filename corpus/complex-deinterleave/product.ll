; expect: proved
; flags: --rule complex-deinterleave --require-change
; a * b starts from -0.0, so it needs no `nsz`.

define <4 x float> @product(<4 x float> %a, <4 x float> %b) {
  %ar = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %ai = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %br = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %bi = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %z.rr = fmul contract <2 x float> %ar, %br
  %z.ii = fmul contract <2 x float> %ai, %bi
  %z.ri = fmul contract <2 x float> %ar, %bi
  %z.ir = fmul contract <2 x float> %ai, %br
  %zr = fsub contract <2 x float> %z.rr, %z.ii
  %zi = fadd contract <2 x float> %z.ri, %z.ir
  %z = shufflevector <2 x float> %zr, <2 x float> %zi, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x float> %z
}
