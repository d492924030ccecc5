; expect: refuted
; Right at vscale 1 only.

define <vscale x 1 x i8> @src(<vscale x 1 x i8> %x) {
  %r = call <vscale x 1 x i8> @llvm.vector.reverse(<vscale x 1 x i8> %x)
  ret <vscale x 1 x i8> %r
}

define <vscale x 1 x i8> @tgt(<vscale x 1 x i8> %x) {
  ret <vscale x 1 x i8> %x
}
