; flags: --rule complex-deinterleave --mtriple=thumbv8.1m.main-none-eabihf

define <8 x i16> @sum(<8 x i16> %a, <8 x i16> %b, <8 x i16> %c) {
  %ar = shufflevector <8 x i16> %a, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %ai = shufflevector <8 x i16> %a, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %br = shufflevector <8 x i16> %b, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %bi = shufflevector <8 x i16> %b, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %cr = shufflevector <8 x i16> %c, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %ci = shufflevector <8 x i16> %c, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %tr = add <4 x i16> %ar, %br
  %ti = add <4 x i16> %ai, %bi
  %zr = add <4 x i16> %tr, %cr
  %zi = add <4 x i16> %ti, %ci
  %z = shufflevector <4 x i16> %zr, <4 x i16> %zi, <8 x i32> <i32 0, i32 4, i32 1, i32 5, i32 2, i32 6, i32 3, i32 7>
  ret <8 x i16> %z
}
