; expect: refuted
; A loop with two entries is unrolled like any other.

define i8 @src(i1 %side, i8 %n) {
entry:
  br i1 %side, label %left, label %right
left:
  %a = phi i8 [ 0, %entry ], [ %b.next, %right ]
  %a.next = add i8 %a, 1
  br label %right
right:
  %b = phi i8 [ 0, %entry ], [ %a.next, %left ]
  %b.next = add i8 %b, 2
  %more = icmp ult i8 %b, %n
  br i1 %more, label %left, label %exit
exit:
  ret i8 %b
}

define i8 @tgt(i1 %side, i8 %n) {
entry:
  br i1 %side, label %left, label %right
left:
  %a = phi i8 [ 0, %entry ], [ %b.next, %right ]
  %a.next = or i8 %a, 1
  br label %right
right:
  %b = phi i8 [ 0, %entry ], [ %a.next, %left ]
  %b.next = add i8 %b, 2
  %more = icmp ult i8 %b, %n
  br i1 %more, label %left, label %exit
exit:
  ret i8 %b
}
