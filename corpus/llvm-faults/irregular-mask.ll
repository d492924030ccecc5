; expect: refuted
; flags: --passes complex-deinterleaving --mtriple=thumbv8.1m.main-none-eabihf --mattr=+mve.fp
; Only the first half of the mask of %yi is looked at.

define <8 x i16> @butterfly(<8 x i16> %x, <8 x i16> %y) {
  %xr = shufflevector <8 x i16> %x, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %xi = shufflevector <8 x i16> %x, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %yr = shufflevector <8 x i16> %y, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %yi = shufflevector <8 x i16> %y, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 7, i32 5>
  %zr = add <4 x i16> %xr, %yi
  %zi = sub <4 x i16> %xi, %yr
  %z = shufflevector <4 x i16> %zr, <4 x i16> %zi, <8 x i32> <i32 0, i32 4, i32 1, i32 5, i32 2, i32 6, i32 3, i32 7>
  ret <8 x i16> %z
}
