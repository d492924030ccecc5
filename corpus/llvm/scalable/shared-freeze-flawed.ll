; expect: refuted
; At vscale 1 the frozen value can be the one lane of %x.

define <vscale x 1 x i8> @src(<vscale x 1 x i8> %x) {
  %f = freeze i8 poison
  %r.first = insertelement <vscale x 1 x i8> poison, i8 %f, i64 0
  %r = shufflevector <vscale x 1 x i8> %r.first, <vscale x 1 x i8> poison, <vscale x 1 x i32> zeroinitializer
  ret <vscale x 1 x i8> %r
}

define <vscale x 1 x i8> @tgt(<vscale x 1 x i8> %x) {
  %r = freeze <vscale x 1 x i8> %x
  ret <vscale x 1 x i8> %r
}
