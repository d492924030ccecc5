; expect: refuted
; From the second trip on the carried value may be undef, and the target reads it twice.

define i32 @src(i32 noundef %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %s = phi i32 [ 0, %entry ], [ %s.next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %t = mul i32 %s, 2
  %odd = and i32 %t, 1
  %d = sub i32 1, %odd
  %q = udiv i32 1, %d
  %s.next = add i32 %s, undef
  %i.next = add nsw i32 %i, 1
  br label %head
exit:
  ret i32 %s
}

define i32 @tgt(i32 noundef %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %s = phi i32 [ 0, %entry ], [ %s.next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %t = add i32 %s, %s
  %odd = and i32 %t, 1
  %d = sub i32 1, %odd
  %q = udiv i32 1, %d
  %s.next = add i32 %s, undef
  %i.next = add nsw i32 %i, 1
  br label %head
exit:
  ret i32 %s
}
