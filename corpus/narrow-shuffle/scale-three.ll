; Two inputs, with a repeated lane and an undefined one, big-endian.
; expect: proved
; flags: --rule narrow-shuffle --require-change

target datalayout = "E"

define <12 x i8> @scale_three(<2 x i24> %x, <2 x i24> %y) {
  %lanes = shufflevector <2 x i24> %x, <2 x i24> %y, <4 x i32> <i32 3, i32 poison, i32 0, i32 3>
  %cast = bitcast <4 x i24> %lanes to <12 x i8>
  ret <12 x i8> %cast
}
