; expect: proved
; Carried values are matched by what they compute.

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
  br label %top
top:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %k = phi i32 [ 0, %entry ], [ %k.next, %body ]
  %more = icmp slt i32 %k, %n
  br i1 %more, label %body, label %exit
body:
  %t = mul i32 %k, 8
  %i.next = add i32 %i, %t
  %k.next = add nsw i32 %k, 1
  br label %top
exit:
  ret i32 %i
}
