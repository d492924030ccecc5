; Two inputs, a repeated group and an undefined one, in a result longer than an input.
; expect: proved
; flags: --rule widen-shuffle --require-change

define <4 x i32> @longer_result(<4 x i16> %x, <4 x i16> %y) {
  %lanes = shufflevector <4 x i16> %x, <4 x i16> %y, <8 x i32> <i32 4, i32 5, i32 0, i32 1, i32 poison, i32 poison, i32 4, i32 5>
  %cast = bitcast <8 x i16> %lanes to <4 x i32>
  ret <4 x i32> %cast
}
