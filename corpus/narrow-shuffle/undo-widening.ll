; What widen-shuffle makes is turned back.
; expect: proved
; flags: --rule narrow-shuffle --require-change

define <2 x i16> @undo_widening(<4 x i8> %x, <4 x i8> %y) {
  %x.cast = bitcast <4 x i8> %x to <2 x i16>
  %y.cast = bitcast <4 x i8> %y to <2 x i16>
  %lanes = shufflevector <2 x i16> %x.cast, <2 x i16> %y.cast, <2 x i32> <i32 3, i32 0>
  ret <2 x i16> %lanes
}
