; expect: bounded
; The loop comes back to a state, but it chooses anew in each trip, and can return any count.
; flags: --unroll 2

define i8 @src() {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %n, %loop ]
  %n = add i8 %i, 1
  %f = freeze i1 poison
  br i1 %f, label %loop, label %exit
exit:
  ret i8 %i
}

define i8 @tgt() {
  ret i8 100
}
