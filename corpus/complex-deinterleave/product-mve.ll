; expect: proved
; flags: --rule complex-deinterleave --require-change --mtriple=thumbv8.1m.main-none-eabihf
; MVE has a plain multiply for the first half.

define <8 x half> @product(<8 x half> %a, <8 x half> %b) {
  %ar = shufflevector <8 x half> %a, <8 x half> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %ai = shufflevector <8 x half> %a, <8 x half> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %br = shufflevector <8 x half> %b, <8 x half> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %bi = shufflevector <8 x half> %b, <8 x half> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %z.rr = fmul contract <4 x half> %ar, %br
  %z.ii = fmul contract <4 x half> %ai, %bi
  %z.ri = fmul contract <4 x half> %ar, %bi
  %z.ir = fmul contract <4 x half> %ai, %br
  %zr = fsub contract <4 x half> %z.rr, %z.ii
  %zi = fadd contract <4 x half> %z.ri, %z.ir
  %z = shufflevector <4 x half> %zr, <4 x half> %zi, <8 x i32> <i32 0, i32 4, i32 1, i32 5, i32 2, i32 6, i32 3, i32 7>
  ret <8 x half> %z
}
