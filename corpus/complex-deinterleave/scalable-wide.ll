; expect: proved
; flags: --rule complex-deinterleave --require-change
; Two SVE registers.

define <vscale x 4 x double> @product(<vscale x 4 x double> %a, <vscale x 4 x double> %b) {
  %a.parts = call {<vscale x 2 x double>, <vscale x 2 x double>} @llvm.vector.deinterleave2(<vscale x 4 x double> %a)
  %ar = extractvalue {<vscale x 2 x double>, <vscale x 2 x double>} %a.parts, 0
  %ai = extractvalue {<vscale x 2 x double>, <vscale x 2 x double>} %a.parts, 1
  %b.parts = call {<vscale x 2 x double>, <vscale x 2 x double>} @llvm.vector.deinterleave2(<vscale x 4 x double> %b)
  %br = extractvalue {<vscale x 2 x double>, <vscale x 2 x double>} %b.parts, 0
  %bi = extractvalue {<vscale x 2 x double>, <vscale x 2 x double>} %b.parts, 1
  %z.rr = fmul contract <vscale x 2 x double> %ar, %br
  %z.ii = fmul contract <vscale x 2 x double> %ai, %bi
  %z.ri = fmul contract <vscale x 2 x double> %ar, %bi
  %z.ir = fmul contract <vscale x 2 x double> %ai, %br
  %zr = fsub contract <vscale x 2 x double> %z.rr, %z.ii
  %zi = fadd contract <vscale x 2 x double> %z.ri, %z.ir
  %z = call <vscale x 4 x double> @llvm.vector.interleave2(<vscale x 2 x double> %zr, <vscale x 2 x double> %zi)
  ret <vscale x 4 x double> %z
}
