; expect: proved
; flags: --rule complex-deinterleave --require-change
; x = a * b is shared by both factors of (x * c) * (x - ia).

define <4 x float> @diamond(<4 x float> %a, <4 x float> %b, <4 x float> %c) {
  %ar = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %ai = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %br = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %bi = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %cr = shufflevector <4 x float> %c, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %ci = shufflevector <4 x float> %c, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %x.rr = fmul fast <2 x float> %ar, %br
  %x.ii = fmul fast <2 x float> %ai, %bi
  %x.ri = fmul fast <2 x float> %ar, %bi
  %x.ir = fmul fast <2 x float> %ai, %br
  %xr = fsub fast <2 x float> %x.rr, %x.ii
  %xi = fadd fast <2 x float> %x.ri, %x.ir
  %y.rr = fmul fast <2 x float> %xr, %cr
  %y.ii = fmul fast <2 x float> %xi, %ci
  %y.ri = fmul fast <2 x float> %xr, %ci
  %y.ir = fmul fast <2 x float> %xi, %cr
  %yr = fsub fast <2 x float> %y.rr, %y.ii
  %yi = fadd fast <2 x float> %y.ri, %y.ir
  %wr = fadd fast <2 x float> %xr, %ai
  %wi = fsub fast <2 x float> %xi, %ar
  %z.rr = fmul fast <2 x float> %yr, %wr
  %z.ii = fmul fast <2 x float> %yi, %wi
  %z.ri = fmul fast <2 x float> %yr, %wi
  %z.ir = fmul fast <2 x float> %yi, %wr
  %zr = fsub fast <2 x float> %z.rr, %z.ii
  %zi = fadd fast <2 x float> %z.ri, %z.ir
  %z = shufflevector <2 x float> %zr, <2 x float> %zi, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x float> %z
}
