; expect: refuted
; flags: --passes complex-deinterleaving --mtriple=aarch64 --mattr=+sve2
; The product is added to +0.0, though there is no `nsz`.

define <vscale x 4 x float> @twiddle(<vscale x 4 x float> %x, <vscale x 4 x float> %w) {
  %x.parts = call {<vscale x 2 x float>, <vscale x 2 x float>} @llvm.vector.deinterleave2(<vscale x 4 x float> %x)
  %xr = extractvalue {<vscale x 2 x float>, <vscale x 2 x float>} %x.parts, 0
  %xi = extractvalue {<vscale x 2 x float>, <vscale x 2 x float>} %x.parts, 1
  %w.parts = call {<vscale x 2 x float>, <vscale x 2 x float>} @llvm.vector.deinterleave2(<vscale x 4 x float> %w)
  %wr = extractvalue {<vscale x 2 x float>, <vscale x 2 x float>} %w.parts, 0
  %wi = extractvalue {<vscale x 2 x float>, <vscale x 2 x float>} %w.parts, 1
  %z.rr = fmul contract <vscale x 2 x float> %xr, %wr
  %z.ii = fmul contract <vscale x 2 x float> %xi, %wi
  %z.ri = fmul contract <vscale x 2 x float> %xr, %wi
  %z.ir = fmul contract <vscale x 2 x float> %xi, %wr
  %zr = fsub contract <vscale x 2 x float> %z.rr, %z.ii
  %zi = fadd contract <vscale x 2 x float> %z.ri, %z.ir
  %z = call <vscale x 4 x float> @llvm.vector.interleave2(<vscale x 2 x float> %zr, <vscale x 2 x float> %zi)
  ret <vscale x 4 x float> %z
}
