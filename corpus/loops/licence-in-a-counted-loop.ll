; expect: proved
; The licence has no bearing on the two trips, so following them is a proof.

define float @src(float noundef %x, float noundef %y) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ %x, %entry ], [ %more, %loop ]
  %more = fadd reassoc nsz float %sum, %y
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 2
  br i1 %again, label %loop, label %exit
exit:
  ret float %more
}

define float @tgt(float noundef %x, float noundef %y) {
  %twice = fadd reassoc nsz float %y, %y
  %more = fadd reassoc nsz float %x, %twice
  ret float %more
}
