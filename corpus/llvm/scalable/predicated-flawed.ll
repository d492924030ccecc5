; expect: refuted
; A disabled lane may hold a zero divisor.

define <vscale x 2 x i8> @src(<vscale x 2 x i8> %x, <vscale x 2 x i8> %y, <vscale x 2 x i1> %m, i32 %n) vscale_range(1,2) {
  %r = call <vscale x 2 x i8> @llvm.vp.udiv(<vscale x 2 x i8> %x, <vscale x 2 x i8> %y, <vscale x 2 x i1> %m, i32 %n)
  ret <vscale x 2 x i8> %r
}

define <vscale x 2 x i8> @tgt(<vscale x 2 x i8> %x, <vscale x 2 x i8> %y, <vscale x 2 x i1> %m, i32 %n) vscale_range(1,2) {
  %r = udiv <vscale x 2 x i8> %x, %y
  ret <vscale x 2 x i8> %r
}
