; expect: refuted
; flags: --passes complex-deinterleaving --mtriple=thumbv8.1m.main-none-eabihf --mattr=+mve.fp
; The correlation conj(x) * y comes out as its conjugate.

define <8 x half> @correlate(<8 x half> %x, <8 x half> %y) {
  %xr = shufflevector <8 x half> %x, <8 x half> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %xi = shufflevector <8 x half> %x, <8 x half> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %yr = shufflevector <8 x half> %y, <8 x half> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %yi = shufflevector <8 x half> %y, <8 x half> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %z.rr = fmul contract <4 x half> %xr, %yr
  %z.ii = fmul contract <4 x half> %xi, %yi
  %z.ri = fmul contract <4 x half> %xr, %yi
  %z.ir = fmul contract <4 x half> %xi, %yr
  %zr = fadd contract <4 x half> %z.rr, %z.ii
  %zi = fsub contract <4 x half> %z.ri, %z.ir
  %z = shufflevector <4 x half> %zr, <4 x half> %zi, <8 x i32> <i32 0, i32 4, i32 1, i32 5, i32 2, i32 6, i32 3, i32 7>
  ret <8 x half> %z
}
