; expect: bounded
; The source reaches 50 only by a choice that is cut off, so 50 is no counterexample.

define i32 @src() {
entry:
  %n = freeze i32 poison
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %i
}

define i32 @tgt() {
  ret i32 50
}
