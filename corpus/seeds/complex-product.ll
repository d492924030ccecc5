; flags: --rule complex-deinterleave --require-change

define <4 x float> @product(<4 x float> %a, <4 x float> %b) {
  %ar = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %ai = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %br = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %bi = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %z.rr = fmul nsz contract <2 x float> %ar, %br
  %z.ii = fmul nsz contract <2 x float> %ai, %bi
  %z.ri = fmul nsz contract <2 x float> %ar, %bi
  %z.ir = fmul nsz contract <2 x float> %ai, %br
  %zr = fsub nsz contract <2 x float> %z.rr, %z.ii
  %zi = fadd nsz contract <2 x float> %z.ri, %z.ir
  %z = shufflevector <2 x float> %zr, <2 x float> %zi, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x float> %z
}
