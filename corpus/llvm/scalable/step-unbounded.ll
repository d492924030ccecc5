; expect: bounded
; Wrong from vscale 17 on, which is not tried.

define <vscale x 2 x i1> @src() {
  %s = call <vscale x 2 x i8> @llvm.stepvector()
  %r = icmp ult <vscale x 2 x i8> %s, splat (i8 32)
  ret <vscale x 2 x i1> %r
}

define <vscale x 2 x i1> @tgt() {
  ret <vscale x 2 x i1> splat (i1 true)
}
