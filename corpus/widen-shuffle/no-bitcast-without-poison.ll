; Poison is all that is wrong with wrapping a shuffle in bitcasts.
; expect: proved
; flags: --rule widen-shuffle:no-bitcast --require-change --disable-poison-input

define <4 x i8> @no_bitcast_without_poison(<4 x i8> %x) {
  %lanes = shufflevector <4 x i8> %x, <4 x i8> poison, <4 x i32> <i32 2, i32 3, i32 0, i32 1>
  ret <4 x i8> %lanes
}
