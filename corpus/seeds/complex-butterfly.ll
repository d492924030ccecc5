; flags: --rule complex-deinterleave --require-change --mtriple=thumbv8.1m.main-none-eabihf

define <8 x i16> @butterfly(<8 x i16> %a, <8 x i16> %b) {
  %ar = shufflevector <8 x i16> %a, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %ai = shufflevector <8 x i16> %a, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %br = shufflevector <8 x i16> %b, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %bi = shufflevector <8 x i16> %b, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %zr = sub <4 x i16> %ar, %bi
  %zi = add <4 x i16> %ai, %br
  %z = shufflevector <4 x i16> %zr, <4 x i16> %zi, <8 x i32> <i32 0, i32 4, i32 1, i32 5, i32 2, i32 6, i32 3, i32 7>
  ret <8 x i16> %z
}
