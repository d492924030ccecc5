; expect: bounded
; The source has no loop, and the target goes wrong in its 5000th trip.

define i32 @src(i32 noundef %n) {
  ret i32 %n
}

define i32 @tgt(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %isAtEnd = icmp eq i32 %i, %n
  %givesUp = icmp eq i32 %i, 5000
  %stops = or i1 %isAtEnd, %givesUp
  br i1 %stops, label %exit, label %loop
exit:
  ret i32 %i
}
