; expect: proved
; Reversing a prefix twice restores it.

define <vscale x 2 x i8> @src(<vscale x 2 x i8> %x, i32 noundef %n) vscale_range(1,2) {
  %a = call <vscale x 2 x i8> @llvm.experimental.vp.reverse(<vscale x 2 x i8> %x, <vscale x 2 x i1> splat (i1 true), i32 %n)
  %r = call <vscale x 2 x i8> @llvm.experimental.vp.reverse(<vscale x 2 x i8> %a, <vscale x 2 x i1> splat (i1 true), i32 %n)
  ret <vscale x 2 x i8> %r
}

define <vscale x 2 x i8> @tgt(<vscale x 2 x i8> %x, i32 noundef %n) vscale_range(1,2) {
  ret <vscale x 2 x i8> %x
}
