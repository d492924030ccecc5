; expect: proved
; flags: --rule complex-deinterleave --require-change --mtriple=thumbv8.1m.main-none-eabihf
; c + i(a * b) on six numbers.

define <12 x float> @three_registers(<12 x float> %a, <12 x float> %b, <12 x float> %c) {
  %ar = shufflevector <12 x float> %a, <12 x float> poison, <6 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10>
  %ai = shufflevector <12 x float> %a, <12 x float> poison, <6 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11>
  %br = shufflevector <12 x float> %b, <12 x float> poison, <6 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10>
  %bi = shufflevector <12 x float> %b, <12 x float> poison, <6 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11>
  %cr = shufflevector <12 x float> %c, <12 x float> poison, <6 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10>
  %ci = shufflevector <12 x float> %c, <12 x float> poison, <6 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11>
  %x.rr = fmul fast <6 x float> %ar, %br
  %x.ii = fmul fast <6 x float> %ai, %bi
  %x.ri = fmul fast <6 x float> %ar, %bi
  %x.ir = fmul fast <6 x float> %ai, %br
  %xr = fsub fast <6 x float> %x.rr, %x.ii
  %xi = fadd fast <6 x float> %x.ri, %x.ir
  %zr = fsub fast <6 x float> %cr, %xi
  %zi = fadd fast <6 x float> %ci, %xr
  %z = shufflevector <6 x float> %zr, <6 x float> %zi, <12 x i32> <i32 0, i32 6, i32 1, i32 7, i32 2, i32 8, i32 3, i32 9, i32 4, i32 10, i32 5, i32 11>
  ret <12 x float> %z
}
