; A shuffle of 16-bit lanes cannot swap the bytes inside one.
; expect: refuted
; flags: --rule widen-shuffle:reversed --require-change

define <2 x i16> @reversed(<4 x i8> %x) {
  %lanes = shufflevector <4 x i8> %x, <4 x i8> poison, <4 x i32> <i32 1, i32 0, i32 2, i32 3>
  %cast = bitcast <4 x i8> %lanes to <2 x i16>
  ret <2 x i16> %cast
}
