; expect: refuted
; From the second trip on, @f can reach the local that the trip before let escape.

declare void @f()
declare void @keep(ptr)

define void @src(i8 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %i.next, %loop ]
  call void @f()
  %local = alloca i8
  call void @keep(ptr %local)
  %i.next = add i8 %i, 1
  %more = icmp ult i8 %i, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @tgt(i8 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %i.next, %loop ]
  tail call void @f()
  %local = alloca i8
  call void @keep(ptr %local)
  %i.next = add i8 %i, 1
  %more = icmp ult i8 %i, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
