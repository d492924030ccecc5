; Each extraction from a wide vector is a use of its own, so two of one lane need not agree.
; expect: refuted

define i8 @src() {
  ret i8 0
}

define i8 @tgt() {
  %wide = zext i16 undef to i512
  %bytes = bitcast i512 %wide to <64 x i8>
  %a = extractelement <64 x i8> %bytes, i32 1
  %b = shufflevector <64 x i8> poison, <64 x i8> %bytes, <1 x i32> <i32 65>
  %c = bitcast <1 x i8> %b to i8
  %r = sub i8 %a, %c
  ret i8 %r
}
