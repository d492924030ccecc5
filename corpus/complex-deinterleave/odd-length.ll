; expect: proved
; flags: --rule complex-deinterleave --require-change --mtriple=thumbv8.1m.main-none-eabihf
; c + i(a * b) on one and a half registers.

define <6 x float> @odd_length(<6 x float> %a, <6 x float> %b, <6 x float> %c) {
  %ar = shufflevector <6 x float> %a, <6 x float> poison, <3 x i32> <i32 0, i32 2, i32 4>
  %ai = shufflevector <6 x float> %a, <6 x float> poison, <3 x i32> <i32 1, i32 3, i32 5>
  %br = shufflevector <6 x float> %b, <6 x float> poison, <3 x i32> <i32 0, i32 2, i32 4>
  %bi = shufflevector <6 x float> %b, <6 x float> poison, <3 x i32> <i32 1, i32 3, i32 5>
  %cr = shufflevector <6 x float> %c, <6 x float> poison, <3 x i32> <i32 0, i32 2, i32 4>
  %ci = shufflevector <6 x float> %c, <6 x float> poison, <3 x i32> <i32 1, i32 3, i32 5>
  %x.rr = fmul fast <3 x float> %ar, %br
  %x.ii = fmul fast <3 x float> %ai, %bi
  %x.ri = fmul fast <3 x float> %ar, %bi
  %x.ir = fmul fast <3 x float> %ai, %br
  %xr = fsub fast <3 x float> %x.rr, %x.ii
  %xi = fadd fast <3 x float> %x.ri, %x.ir
  %zr = fsub fast <3 x float> %cr, %xi
  %zi = fadd fast <3 x float> %ci, %xr
  %z = shufflevector <3 x float> %zr, <3 x float> %zi, <6 x i32> <i32 0, i32 3, i32 1, i32 4, i32 2, i32 5>
  ret <6 x float> %z
}
