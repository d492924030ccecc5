; The bytes move in aligned pairs, so this is a swap of two 16-bit lanes.
; expect: proved
; flags: --rule widen-shuffle --require-change

define <2 x i16> @swap_halves(<4 x i8> %x) {
  %lanes = shufflevector <4 x i8> %x, <4 x i8> poison, <4 x i32> <i32 2, i32 3, i32 0, i32 1>
  %cast = bitcast <4 x i8> %lanes to <2 x i16>
  ret <2 x i16> %cast
}
