; expect: proved
; flags: --rule complex-deinterleave --require-change
; a * b + c: `reassoc` lets c become the start.

define <4 x float> @accumulate(<4 x float> %a, <4 x float> %b, <4 x float> %c) {
  %ar = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %ai = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %br = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %bi = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %cr = shufflevector <4 x float> %c, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %ci = shufflevector <4 x float> %c, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %x.rr = fmul reassoc contract <2 x float> %ar, %br
  %x.ii = fmul reassoc contract <2 x float> %ai, %bi
  %x.ri = fmul reassoc contract <2 x float> %ar, %bi
  %x.ir = fmul reassoc contract <2 x float> %ai, %br
  %xr = fsub reassoc contract <2 x float> %x.rr, %x.ii
  %xi = fadd reassoc contract <2 x float> %x.ri, %x.ir
  %zr = fadd reassoc contract <2 x float> %xr, %cr
  %zi = fadd reassoc contract <2 x float> %xi, %ci
  %z = shufflevector <2 x float> %zr, <2 x float> %zi, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x float> %z
}
