; The narrow shuffle stays for its other user.
; expect: proved
; flags: --rule widen-shuffle --require-change

define <4 x i8> @other_user(<4 x i8> %x) {
  %lanes = shufflevector <4 x i8> %x, <4 x i8> poison, <4 x i32> <i32 2, i32 3, i32 0, i32 1>
  %wide = bitcast <4 x i8> %lanes to <2 x i16>
  %next = add <2 x i16> %wide, splat (i16 1)
  %bytes = bitcast <2 x i16> %next to <4 x i8>
  %changed = xor <4 x i8> %bytes, %lanes
  ret <4 x i8> %changed
}
