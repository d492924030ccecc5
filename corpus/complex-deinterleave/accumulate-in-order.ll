; expect: proved
; flags: --rule complex-deinterleave --require-change
; c + a * b, added so that nothing has to move.

define <4 x float> @accumulate(<4 x float> %a, <4 x float> %b, <4 x float> %c) {
  %ar = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %ai = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %br = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %bi = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %cr = shufflevector <4 x float> %c, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %ci = shufflevector <4 x float> %c, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %rr = fmul contract <2 x float> %ar, %br
  %ri = fmul contract <2 x float> %ar, %bi
  %ii = fmul contract <2 x float> %ai, %bi
  %ir = fmul contract <2 x float> %ai, %br
  %tr = fadd contract <2 x float> %cr, %rr
  %ti = fadd contract <2 x float> %ri, %ci
  %zr = fsub contract <2 x float> %tr, %ii
  %zi = fadd contract <2 x float> %ti, %ir
  %z = shufflevector <2 x float> %zr, <2 x float> %zi, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x float> %z
}
