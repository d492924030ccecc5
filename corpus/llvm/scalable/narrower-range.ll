; expect: unknown
; The target would be undefined at vscale 1.

define <vscale x 1 x i8> @src(<vscale x 1 x i8> %x) vscale_range(1,16) {
  ret <vscale x 1 x i8> %x
}

define <vscale x 1 x i8> @tgt(<vscale x 1 x i8> %x) vscale_range(2,16) {
  ret <vscale x 1 x i8> %x
}
