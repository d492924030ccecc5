; expect: proved
; Each of the five legal values is tried.

define <vscale x 2 x i1> @src() vscale_range(1,16) {
  %s = call <vscale x 2 x i8> @llvm.stepvector()
  %r = icmp ult <vscale x 2 x i8> %s, splat (i8 32)
  ret <vscale x 2 x i1> %r
}

define <vscale x 2 x i1> @tgt() vscale_range(1,16) {
  ret <vscale x 2 x i1> splat (i1 true)
}
