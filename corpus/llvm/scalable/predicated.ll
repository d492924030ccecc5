; expect: proved
; A disabled lane is poison, so it may be computed.

define <vscale x 2 x i8> @src(<vscale x 2 x i8> %x, <vscale x 2 x i8> %y, <vscale x 2 x i1> %m, i32 %n) vscale_range(1,2) {
  %r = call <vscale x 2 x i8> @llvm.vp.add(<vscale x 2 x i8> %x, <vscale x 2 x i8> %y, <vscale x 2 x i1> %m, i32 %n)
  ret <vscale x 2 x i8> %r
}

define <vscale x 2 x i8> @tgt(<vscale x 2 x i8> %x, <vscale x 2 x i8> %y, <vscale x 2 x i1> %m, i32 %n) vscale_range(1,2) {
  %r = add <vscale x 2 x i8> %x, %y
  ret <vscale x 2 x i8> %r
}
