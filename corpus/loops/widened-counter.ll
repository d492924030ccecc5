; expect: proved
; The target counts in 64 bits.

define i32 @src(i32 %n, i32 %x) {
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
  ret i32 %s
}

define i32 @tgt(i32 %n, i32 %x) {
entry:
  br label %head
head:
  %wide = phi i64 [ 0, %entry ], [ %i.next, %body ]
  %s = phi i32 [ 0, %entry ], [ %s.next, %body ]
  %limit = sext i32 %n to i64
  %more = icmp slt i64 %wide, %limit
  br i1 %more, label %body, label %exit
body:
  %i = trunc i64 %wide to i32
  %s.next = add i32 %s, %i
  %i.next = add nsw i64 %wide, 1
  br label %head
exit:
  ret i32 %s
}
