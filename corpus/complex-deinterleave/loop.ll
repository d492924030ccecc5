; expect: proved
; flags: --rule complex-deinterleave --require-change
; A product in a loop over an array, for each trip count.

define void @scale_all(ptr %p, i64 %n, <4 x float> %b) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %a.at = getelementptr inbounds <4 x float>, ptr %p, i64 %i
  %a = load <4 x float>, ptr %a.at, align 4
  %ar = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %ai = shufflevector <4 x float> %a, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %br = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  %bi = shufflevector <4 x float> %b, <4 x float> poison, <2 x i32> <i32 1, i32 3>
  %z.rr = fmul fast <2 x float> %ar, %br
  %z.ii = fmul fast <2 x float> %ai, %bi
  %z.ri = fmul fast <2 x float> %ar, %bi
  %z.ir = fmul fast <2 x float> %ai, %br
  %zr = fsub fast <2 x float> %z.rr, %z.ii
  %zi = fadd fast <2 x float> %z.ri, %z.ir
  %z = shufflevector <2 x float> %zr, <2 x float> %zi, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  store <4 x float> %z, ptr %a.at, align 4
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}
