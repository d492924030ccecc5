; expect: unknown
; reason: no counterexample if memory and calls give no undef; else
; The sum can be odd only if the loaded value is undef, and no bound reaches the loop's end.

define i8 @src(ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %at = getelementptr i8, ptr %p, i32 %i
  %x = load i8, ptr %at
  %twice = mul i8 %x, 2
  %more = add i8 %sum, %twice
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, 100000
  br i1 %done, label %exit, label %loop

exit:
  ret i8 %more
}

define i8 @tgt(ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %at = getelementptr i8, ptr %p, i32 %i
  %x = load i8, ptr %at
  %twice = add i8 %x, %x
  %more = add i8 %sum, %twice
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, 100000
  br i1 %done, label %exit, label %loop

exit:
  ret i8 %more
}
