; expect: bounded
; Memory must agree at the back edge too, not only after the last trip.

define void @src(i32 noundef %n, ptr noundef %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  %v = load i32, ptr %at
  %w = mul i32 %v, 2
  store i32 %w, ptr %at
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @tgt(i32 noundef %n, ptr noundef %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  %v = load i32, ptr %at
  %late = icmp eq i32 %i, 40
  %goes = icmp ult i32 41, %n
  %both = and i1 %late, %goes
  %k = select i1 %both, i32 3, i32 2
  %w = mul i32 %v, %k
  store i32 %w, ptr %at
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
