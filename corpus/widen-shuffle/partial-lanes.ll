; An undefined mask lane gives poison, which covers the wide lane, so any value may replace it.
; expect: proved
; flags: --rule widen-shuffle:partial-lanes --require-change

define <2 x i16> @partial_lanes(<4 x i8> %x) {
  %lanes = shufflevector <4 x i8> %x, <4 x i8> poison, <4 x i32> <i32 poison, i32 1, i32 2, i32 3>
  %cast = bitcast <4 x i8> %lanes to <2 x i16>
  ret <2 x i16> %cast
}
