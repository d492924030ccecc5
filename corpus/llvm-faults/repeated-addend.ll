; expect: refuted
; flags: --passes complex-deinterleaving --mtriple=aarch64 --mattr=+sve2
; x + y + x loses an x.

define <vscale x 4 x i32> @weighted(<vscale x 4 x i32> %x, <vscale x 4 x i32> %y) {
  %x.parts = call {<vscale x 2 x i32>, <vscale x 2 x i32>} @llvm.vector.deinterleave2(<vscale x 4 x i32> %x)
  %xr = extractvalue {<vscale x 2 x i32>, <vscale x 2 x i32>} %x.parts, 0
  %xi = extractvalue {<vscale x 2 x i32>, <vscale x 2 x i32>} %x.parts, 1
  %y.parts = call {<vscale x 2 x i32>, <vscale x 2 x i32>} @llvm.vector.deinterleave2(<vscale x 4 x i32> %y)
  %yr = extractvalue {<vscale x 2 x i32>, <vscale x 2 x i32>} %y.parts, 0
  %yi = extractvalue {<vscale x 2 x i32>, <vscale x 2 x i32>} %y.parts, 1
  %tr = add <vscale x 2 x i32> %xr, %yr
  %ti = add <vscale x 2 x i32> %xi, %yi
  %zr = add <vscale x 2 x i32> %tr, %xr
  %zi = add <vscale x 2 x i32> %ti, %xi
  %z = call <vscale x 4 x i32> @llvm.vector.interleave2(<vscale x 2 x i32> %zr, <vscale x 2 x i32> %zi)
  ret <vscale x 4 x i32> %z
}
