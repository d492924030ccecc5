; expect: proved
; Each trip starts in some other block.

define i32 @src(i32 noundef %n, ptr noundef %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %node = phi ptr [ %p, %entry ], [ %link, %loop ]
  %s = phi i32 [ 0, %entry ], [ %s.next, %loop ]
  %link = load ptr, ptr %node
  %s.next = sub i32 %s, 1
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %s
}

define i32 @tgt(i32 noundef %n, ptr noundef %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %node = phi ptr [ %p, %entry ], [ %link, %loop ]
  %s = phi i32 [ 0, %entry ], [ %s.next, %loop ]
  %link = load ptr, ptr %node
  %s.next = add i32 %s, -1
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %s
}
