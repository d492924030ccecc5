; expect: refuted
; Interleaving the halves joins them at vscale 1 only.

define <vscale x 2 x i8> @src(<vscale x 2 x i8> %x) {
  ret <vscale x 2 x i8> %x
}

define <vscale x 2 x i8> @tgt(<vscale x 2 x i8> %x) {
  %low = call <vscale x 1 x i8> @llvm.vector.extract(<vscale x 2 x i8> %x, i64 0)
  %high = call <vscale x 1 x i8> @llvm.vector.extract(<vscale x 2 x i8> %x, i64 1)
  %r = call <vscale x 2 x i8> @llvm.vector.interleave2(<vscale x 1 x i8> %low, <vscale x 1 x i8> %high)
  ret <vscale x 2 x i8> %r
}
