; expect: refuted
; This is the value in big-endian order.

define i16 @src() {
  ret i16 add (i16 bitcast (<2 x i8> <i8 1, i8 2> to i16), i16 1)
}

define i16 @tgt() {
  ret i16 259
}
