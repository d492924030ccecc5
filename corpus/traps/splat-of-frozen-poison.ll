; expect: refuted
; Each lane alone could be matched, but both lanes are one choice.

define <2 x i8> @src() {
  %f = freeze i8 poison
  %v = insertelement <2 x i8> poison, i8 %f, i32 0
  %s = shufflevector <2 x i8> %v, <2 x i8> poison, <2 x i32> zeroinitializer
  ret <2 x i8> %s
}

define <2 x i8> @tgt() {
  ret <2 x i8> <i8 0, i8 1>
}
