; expect: refuted
; A trip can leave undef in memory, and the next reads it twice.

define void @src(i32 noundef %n, ptr noalias noundef %p, ptr noundef %q) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %v = load i32, ptr %p
  %even = mul i32 %v, 2
  store i32 %even, ptr %q
  store i32 undef, ptr %p
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @tgt(i32 noundef %n, ptr noalias noundef %p, ptr noundef %q) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %v = load i32, ptr %p
  %even = add i32 %v, %v
  store i32 %even, ptr %q
  store i32 undef, ptr %p
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
