; The scale need not be a power of two.
; expect: proved
; flags: --rule widen-shuffle --require-change

define <2 x i24> @scale_three(<6 x i8> %x, <6 x i8> %y) {
  %lanes = shufflevector <6 x i8> %x, <6 x i8> %y, <6 x i32> <i32 9, i32 10, i32 11, i32 0, i32 1, i32 2>
  %cast = bitcast <6 x i8> %lanes to <2 x i24>
  ret <2 x i24> %cast
}
