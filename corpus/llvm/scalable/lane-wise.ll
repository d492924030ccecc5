; expect: proved
; Vscale 1 stands for all.

define <vscale x 4 x i32> @src(<vscale x 4 x i32> %x) {
  %r = mul <vscale x 4 x i32> %x, splat (i32 8)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @tgt(<vscale x 4 x i32> %x) {
  %r = shl <vscale x 4 x i32> %x, splat (i32 3)
  ret <vscale x 4 x i32> %r
}
