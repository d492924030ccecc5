; expect: proved
; flags: --rule complex-deinterleave --require-change
; SVE2 multiplies integers; the proof covers each vscale.

define <vscale x 8 x i16> @product(<vscale x 8 x i16> %a, <vscale x 8 x i16> %b) {
  %a.parts = call {<vscale x 4 x i16>, <vscale x 4 x i16>} @llvm.vector.deinterleave2(<vscale x 8 x i16> %a)
  %ar = extractvalue {<vscale x 4 x i16>, <vscale x 4 x i16>} %a.parts, 0
  %ai = extractvalue {<vscale x 4 x i16>, <vscale x 4 x i16>} %a.parts, 1
  %b.parts = call {<vscale x 4 x i16>, <vscale x 4 x i16>} @llvm.vector.deinterleave2(<vscale x 8 x i16> %b)
  %br = extractvalue {<vscale x 4 x i16>, <vscale x 4 x i16>} %b.parts, 0
  %bi = extractvalue {<vscale x 4 x i16>, <vscale x 4 x i16>} %b.parts, 1
  %z.rr = mul <vscale x 4 x i16> %ar, %br
  %z.ii = mul <vscale x 4 x i16> %ai, %bi
  %z.ri = mul <vscale x 4 x i16> %ar, %bi
  %z.ir = mul <vscale x 4 x i16> %ai, %br
  %zr = sub <vscale x 4 x i16> %z.rr, %z.ii
  %zi = add <vscale x 4 x i16> %z.ri, %z.ir
  %z = call <vscale x 8 x i16> @llvm.vector.interleave2(<vscale x 4 x i16> %zr, <vscale x 4 x i16> %zi)
  ret <vscale x 8 x i16> %z
}
