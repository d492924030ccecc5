; flags: --rule widen-shuffle --require-change

define <2 x i32> @pick_pairs(<4 x i16> %x, <4 x i16> %y) {
  %lanes = shufflevector <4 x i16> %x, <4 x i16> %y, <4 x i32> <i32 6, i32 7, i32 0, i32 1>
  %cast = bitcast <4 x i16> %lanes to <2 x i32>
  ret <2 x i32> %cast
}
