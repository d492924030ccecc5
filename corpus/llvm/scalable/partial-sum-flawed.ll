; expect: refuted
; The grouping is unspecified, so single lanes may differ.

define <vscale x 2 x i16> @src(<vscale x 2 x i16> %a, <vscale x 4 x i16> %x) vscale_range(1,2) {
  %low = call <vscale x 2 x i16> @llvm.vector.extract(<vscale x 4 x i16> %x, i64 0)
  %high = call <vscale x 2 x i16> @llvm.vector.extract(<vscale x 4 x i16> %x, i64 2)
  %both = add <vscale x 2 x i16> %low, %high
  %r = add <vscale x 2 x i16> %a, %both
  ret <vscale x 2 x i16> %r
}

define <vscale x 2 x i16> @tgt(<vscale x 2 x i16> %a, <vscale x 4 x i16> %x) vscale_range(1,2) {
  %r = call <vscale x 2 x i16> @llvm.vector.partial.reduce.add(<vscale x 2 x i16> %a, <vscale x 4 x i16> %x)
  ret <vscale x 2 x i16> %r
}
