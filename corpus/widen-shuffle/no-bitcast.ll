; The source keeps its bytes apart. In a wide lane, a poison byte spreads to its neighbour.
; expect: refuted
; flags: --rule widen-shuffle:no-bitcast --require-change

define <4 x i8> @no_bitcast(<4 x i8> %x) {
  %lanes = shufflevector <4 x i8> %x, <4 x i8> poison, <4 x i32> <i32 2, i32 3, i32 0, i32 1>
  ret <4 x i8> %lanes
}
