; When an undefined mask lane gave undef, the source hid a poison byte 0 that the target reads.
; expect: refuted
; flags: --rule widen-shuffle:partial-lanes --require-change --shuffle-mask=undef

define <2 x i16> @partial_lanes_undef_mask(<4 x i8> %x) {
  %lanes = shufflevector <4 x i8> %x, <4 x i8> poison, <4 x i32> <i32 poison, i32 1, i32 2, i32 3>
  %cast = bitcast <4 x i8> %lanes to <2 x i16>
  ret <2 x i16> %cast
}
