; expect: proved
; Vscale 1 and 2 stand for all.

define <vscale x 1 x i8> @src(<vscale x 1 x i8> %x) {
  %a = call <vscale x 1 x i8> @llvm.vector.reverse(<vscale x 1 x i8> %x)
  %r = call <vscale x 1 x i8> @llvm.vector.reverse(<vscale x 1 x i8> %a)
  ret <vscale x 1 x i8> %r
}

define <vscale x 1 x i8> @tgt(<vscale x 1 x i8> %x) {
  ret <vscale x 1 x i8> %x
}
