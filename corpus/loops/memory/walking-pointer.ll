; expect: proved
; A pointer that stays in its block is carried as an address.

define void @src(i32 noundef %n, ptr noundef %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %at = phi ptr [ %p, %entry ], [ %on, %loop ]
  store i8 0, ptr %at
  %on = getelementptr inbounds i8, ptr %at, i64 1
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
  %at = phi ptr [ %p, %entry ], [ %on, %loop ]
  store i8 0, ptr %at
  %on = getelementptr inbounds nuw i8, ptr %at, i64 1
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
