; expect: proved
; flags: --rule complex-deinterleave --require-change
; a times a power of b.

define <4 x float> @power(<4 x float> %a, <4 x float> %b, i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi <4 x float> [ %a, %entry ], [ %z, %loop ]
  %xr = shufflevector <4 x float> %x, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %xi = shufflevector <4 x float> %x, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %br = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %bi = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %z.rr = fmul contract <2 x float> %xr, %br
  %z.ii = fmul contract <2 x float> %xi, %bi
  %z.ri = fmul contract <2 x float> %xr, %bi
  %z.ir = fmul contract <2 x float> %xi, %br
  %zr = fsub contract <2 x float> %z.rr, %z.ii
  %zi = fadd contract <2 x float> %z.ri, %z.ir
  %z = shufflevector <2 x float> %zr, <2 x float> %zi, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret <4 x float> %z
}
