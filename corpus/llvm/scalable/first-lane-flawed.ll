; expect: refuted
; Right at vscale 1 only.

define <vscale x 1 x i8> @src(<vscale x 1 x i8> %x) {
  %r = shufflevector <vscale x 1 x i8> %x, <vscale x 1 x i8> poison, <vscale x 1 x i32> zeroinitializer
  ret <vscale x 1 x i8> %r
}

define <vscale x 1 x i8> @tgt(<vscale x 1 x i8> %x) {
  ret <vscale x 1 x i8> %x
}
