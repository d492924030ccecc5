; A swap of two 16-bit lanes is a shuffle of bytes in pairs.
; expect: proved
; flags: --rule narrow-shuffle --require-change

define <4 x i8> @swap_halves(<2 x i16> %x) {
  %lanes = shufflevector <2 x i16> %x, <2 x i16> poison, <2 x i32> <i32 1, i32 0>
  %cast = bitcast <2 x i16> %lanes to <4 x i8>
  ret <4 x i8> %cast
}
