; expect: proved
; The loop either ends or is UB, and nothing uses its values.

define i32 @src(i32 %n, i32 %x) mustprogress {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %s = phi i32 [ 0, %entry ], [ %s.next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %s.next = add i32 %s, %i
  %i.next = add nsw i32 %i, 1
  br label %head
exit:
  ret i32 %x
}

define i32 @tgt(i32 %n, i32 %x) mustprogress {
  ret i32 %x
}
