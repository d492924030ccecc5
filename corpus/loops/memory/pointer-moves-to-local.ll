; expect: refuted
; From the second trip on, the carried pointer is to the local.

define i32 @src(i32 noundef %n, ptr noundef %p) {
entry:
  %a = alloca i32
  store i32 1, ptr %a
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %to = phi ptr [ %p, %entry ], [ %a, %loop ]
  store i32 7, ptr %to
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @tgt(i32 noundef %n, ptr noundef %p) {
entry:
  %a = alloca i32
  store i32 1, ptr %a
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %to = phi ptr [ %p, %entry ], [ %a, %loop ]
  store i32 7, ptr %to
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  %r = load i32, ptr %a
  ret i32 1
}
