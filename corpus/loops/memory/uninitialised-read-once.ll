; expect: proved
; The rewrite is right for undef too.

define i8 @src(i64 noundef %n) {
entry:
  %a = alloca [64 x i8]
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %at = getelementptr inbounds i8, ptr %a, i64 %i
  %late = icmp eq i64 %i, 40
  br i1 %late, label %exit, label %latch
latch:
  store i8 1, ptr %at
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %short
short:
  ret i8 0
exit:
  %v = load i8, ptr %at
  %r = mul i8 %v, 2
  ret i8 %r
}

define i8 @tgt(i64 noundef %n) {
entry:
  %a = alloca [64 x i8]
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %at = getelementptr inbounds i8, ptr %a, i64 %i
  %late = icmp eq i64 %i, 40
  br i1 %late, label %exit, label %latch
latch:
  store i8 1, ptr %at
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %short
short:
  ret i8 0
exit:
  %v = load i8, ptr %at
  %r = shl i8 %v, 1
  ret i8 %r
}
