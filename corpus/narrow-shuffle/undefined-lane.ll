; An undef wide lane is as free as its undef parts.
; expect: proved
; flags: --rule narrow-shuffle --require-change --shuffle-mask=undef

define <4 x i8> @undefined_lane(<2 x i16> %x) {
  %lanes = shufflevector <2 x i16> %x, <2 x i16> poison, <2 x i32> <i32 poison, i32 0>
  %cast = bitcast <2 x i16> %lanes to <4 x i8>
  ret <4 x i8> %cast
}
