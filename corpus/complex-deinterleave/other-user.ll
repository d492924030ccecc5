; expect: proved
; flags: --rule complex-deinterleave --require-change --mtriple=thumbv8.1m.main-none-eabihf
; The real parts of a * b are stored too, so only the outer product is rewritten.

define <4 x float> @other_user(<4 x float> %a, <4 x float> %b, ptr %p) {
  %ar = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %ai = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %br = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %bi = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %x.rr = fmul fast <2 x float> %ar, %br
  %x.ii = fmul fast <2 x float> %ai, %bi
  %x.ri = fmul fast <2 x float> %ar, %bi
  %x.ir = fmul fast <2 x float> %ai, %br
  %xr = fsub fast <2 x float> %x.rr, %x.ii
  %xi = fadd fast <2 x float> %x.ri, %x.ir
  %z.rr = fmul fast <2 x float> %xr, %ar
  %z.ii = fmul fast <2 x float> %xi, %ai
  %z.ri = fmul fast <2 x float> %xr, %ai
  %z.ir = fmul fast <2 x float> %xi, %ar
  %zr = fsub fast <2 x float> %z.rr, %z.ii
  %zi = fadd fast <2 x float> %z.ri, %z.ir
  store <2 x float> %xr, ptr %p
  %z = shufflevector <2 x float> %zr, <2 x float> %zi, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x float> %z
}
