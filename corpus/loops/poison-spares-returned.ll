; expect: refuted
; Wrong: where the result was poison, it is now a number other than %x, which is UB.

define i8 @src(i8 noundef returned %x, i8 noundef %y, i8 noundef %k) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %n, %loop ]
  %p = phi i8 [ %x, %entry ], [ %q, %loop ]
  %q = add nsw i8 %y, %y
  %n = add i8 %i, 1
  %c = icmp ult i8 %i, %k
  br i1 %c, label %loop, label %exit
exit:
  ret i8 %p
}

define i8 @tgt(i8 noundef returned %x, i8 noundef %y, i8 noundef %k) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %n, %loop ]
  %p = phi i8 [ %x, %entry ], [ %q, %loop ]
  %q = add i8 %y, %y
  %n = add i8 %i, 1
  %c = icmp ult i8 %i, %k
  br i1 %c, label %loop, label %exit
exit:
  ret i8 %p
}
