; expect: proved
; A rewrite in the body holds for every trip count.

define i32 @src(i32 %n, i32 %x) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %s = phi i32 [ 0, %entry ], [ %s.next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %t = mul i32 %i, 8
  %s.next = add i32 %s, %t
  %i.next = add nsw i32 %i, 1
  br label %head
exit:
  ret i32 %s
}

define i32 @tgt(i32 %n, i32 %x) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %s = phi i32 [ 0, %entry ], [ %s.next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %t = shl i32 %i, 3
  %s.next = add i32 %s, %t
  %i.next = add nsw i32 %i, 1
  br label %head
exit:
  ret i32 %s
}
