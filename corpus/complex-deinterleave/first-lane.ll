; expect: refuted
; flags: --rule complex-deinterleave:first-lane
; %br starts like the real parts, but ends in an imaginary one.

define <4 x float> @irregular(<4 x float> %a, <4 x float> %b) {
  %ar = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %ai = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %br = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 0, i32 3>
  %bi = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %zr = fsub <2 x float> %ar, %bi
  %zi = fadd <2 x float> %ai, %br
  %z = shufflevector <2 x float> %zr, <2 x float> %zi, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x float> %z
}
