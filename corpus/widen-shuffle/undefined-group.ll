; A wholly undefined group widens under the older meaning of masks too.
; expect: proved
; flags: --rule widen-shuffle --require-change --shuffle-mask=undef

define <2 x i16> @undefined_group(<4 x i8> %x) {
  %lanes = shufflevector <4 x i8> %x, <4 x i8> poison, <4 x i32> <i32 poison, i32 poison, i32 0, i32 1>
  %cast = bitcast <4 x i8> %lanes to <2 x i16>
  ret <2 x i16> %cast
}
