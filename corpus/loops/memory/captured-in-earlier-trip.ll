; expect: refuted
; From the second trip on, the first callee can reach the local.

declare void @use(i32)
declare void @keep(ptr, i32)

define void @src(i32 noundef %n) {
entry:
  %a = alloca i32
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  store i32 1, ptr %a
  call void @use(i32 0)
  %v = load i32, ptr %a
  call void @keep(ptr %a, i32 %v)
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @tgt(i32 noundef %n) {
entry:
  %a = alloca i32
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  store i32 1, ptr %a
  call void @use(i32 0)
  %v = load i32, ptr %a
  call void @keep(ptr %a, i32 1)
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
