; The mask widens the same way in both byte orders.
; expect: proved
; flags: --rule widen-shuffle --require-change

target datalayout = "E"

define <2 x i32> @big_endian(<8 x i8> %x) {
  %lanes = shufflevector <8 x i8> %x, <8 x i8> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %cast = bitcast <8 x i8> %lanes to <2 x i32>
  ret <2 x i32> %cast
}
