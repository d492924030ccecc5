; expect: proved
; flags: --rule complex-deinterleave --require-change --mtriple=thumbv8.1m.main-none-eabihf
; conj(a) * b, with the minus sign on a factor.

define <4 x float> @conjugate(<4 x float> %a, <4 x float> %b) {
  %ar = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %ai = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %br = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %bi = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %nai = fneg contract <2 x float> %ai
  %rr = fmul contract <2 x float> %br, %ar
  %ii = fmul contract <2 x float> %nai, %bi
  %ri = fmul contract <2 x float> %ar, %bi
  %ir = fmul contract <2 x float> %br, %nai
  %zr = fsub contract <2 x float> %rr, %ii
  %zi = fadd contract <2 x float> %ir, %ri
  %z = shufflevector <2 x float> %zr, <2 x float> %zi, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x float> %z
}
