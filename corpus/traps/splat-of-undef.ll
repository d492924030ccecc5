; expect: proved
; Each lane of a splat reads the undef for itself.

define <2 x i8> @src() {
  %v = insertelement <2 x i8> poison, i8 undef, i32 0
  %s = shufflevector <2 x i8> %v, <2 x i8> poison, <2 x i32> zeroinitializer
  ret <2 x i8> %s
}

define <2 x i8> @tgt() {
  ret <2 x i8> <i8 0, i8 1>
}
