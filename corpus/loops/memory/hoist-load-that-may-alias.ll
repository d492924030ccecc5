; expect: refuted
; An earlier trip may have stored there.

define void @src(i32 noundef %n, ptr noundef %p, ptr noundef %q) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %k = load i32, ptr %q
  %at = getelementptr i32, ptr %p, i32 %i
  %v = add i32 %k, %i
  store i32 %v, ptr %at
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @tgt(i32 noundef %n, ptr noundef %p, ptr noundef %q) {
entry:
  %k = load i32, ptr %q
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  %v = add i32 %k, %i
  store i32 %v, ptr %at
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
