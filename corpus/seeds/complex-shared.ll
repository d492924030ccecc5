; flags: --rule complex-deinterleave
; a * b is used twice, and half of it is computed twice.

define <4 x float> @shared(<4 x float> %a, <4 x float> %b, <4 x float> %c) {
  %ar = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %ai = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %br = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %bi = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %dr = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %di = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %x.rr = fmul fast <2 x float> %ar, %br
  %x.ii = fmul fast <2 x float> %ai, %bi
  %x.ri = fmul fast <2 x float> %ar, %bi
  %x.ir = fmul fast <2 x float> %ai, %br
  %xr = fsub fast <2 x float> %x.rr, %x.ii
  %xi = fadd fast <2 x float> %x.ri, %x.ir
  %y.ii = fmul fast <2 x float> %ai, %di
  %y.ir = fmul fast <2 x float> %ai, %dr
  %yr = fsub fast <2 x float> %x.rr, %y.ii
  %yi = fadd fast <2 x float> %x.ri, %y.ir
  %zr = fsub fast <2 x float> %yr, %xi
  %zi = fadd fast <2 x float> %yi, %xr
  %z = shufflevector <2 x float> %zr, <2 x float> %zi, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x float> %z
}
