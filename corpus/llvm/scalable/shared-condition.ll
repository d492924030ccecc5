; expect: refuted
; One undef condition chooses for all lanes, which shows from vscale 2 on.

define <vscale x 1 x i8> @src(<vscale x 1 x i8> noundef %x, <vscale x 1 x i8> noundef %y) {
  %r = select i1 undef, <vscale x 1 x i8> %x, <vscale x 1 x i8> %y
  ret <vscale x 1 x i8> %r
}

define <vscale x 1 x i8> @tgt(<vscale x 1 x i8> noundef %x, <vscale x 1 x i8> noundef %y) {
  %r = call <vscale x 1 x i8> @llvm.umin(<vscale x 1 x i8> %x, <vscale x 1 x i8> %y)
  ret <vscale x 1 x i8> %r
}
