; expect: refuted
; flags: --disable-poison-input
; The lanes share a freeze in the source, and only the second shows an undef %x in the target.

define <2 x i8> @src(i8 %x) {
  %f = freeze i8 %x
  %one = insertelement <2 x i8> poison, i8 %f, i32 0
  %both = insertelement <2 x i8> %one, i8 %f, i32 1
  ret <2 x i8> %both
}

define <2 x i8> @tgt(i8 %x) {
  %f = freeze i8 %x
  %one = insertelement <2 x i8> poison, i8 %f, i32 0
  %both = insertelement <2 x i8> %one, i8 %x, i32 1
  ret <2 x i8> %both
}
