; expect: proved
; flags: --rule complex-deinterleave --require-change
; a + ib and a - ib need no flag.

define <4 x float> @by90(<4 x float> %a, <4 x float> %b) {
  %ar = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %ai = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %br = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %bi = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %zr = fsub <2 x float> %ar, %bi
  %zi = fadd <2 x float> %ai, %br
  %z = shufflevector <2 x float> %zr, <2 x float> %zi, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x float> %z
}

define <2 x double> @by270(<2 x double> %a, <2 x double> %b) {
  %ar = shufflevector <2 x double> %a, <2 x double> poison, <1 x i32> <i32 0>
  %ai = shufflevector <2 x double> %a, <2 x double> poison, <1 x i32> <i32 1>
  %br = shufflevector <2 x double> %b, <2 x double> poison, <1 x i32> <i32 0>
  %bi = shufflevector <2 x double> %b, <2 x double> poison, <1 x i32> <i32 1>
  %zr = fadd <1 x double> %bi, %ar
  %zi = fsub <1 x double> %ai, %br
  %z = shufflevector <1 x double> %zr, <1 x double> %zi, <2 x i32> <i32 0, i32 1>
  ret <2 x double> %z
}
