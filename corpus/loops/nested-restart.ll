; expect: refuted
; The inner loop forgets the earlier rows.

define i32 @src(i32 %n, i32 %m) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %s = phi i32 [ 0, %entry ], [ %t.next, %latch ]
  br label %inner
inner:
  %j = phi i32 [ 0, %outer ], [ %j.next, %inner ]
  %t = phi i32 [ %s, %outer ], [ %t.next, %inner ]
  %row = mul i32 %i, 4
  %cell = add i32 %row, %j
  %t.next = add i32 %t, %cell
  %j.next = add i32 %j, 1
  %across = icmp ult i32 %j.next, %m
  br i1 %across, label %inner, label %latch
latch:
  %i.next = add i32 %i, 1
  %down = icmp ult i32 %i.next, %n
  br i1 %down, label %outer, label %exit
exit:
  ret i32 %t.next
}

define i32 @tgt(i32 %n, i32 %m) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %s = phi i32 [ 0, %entry ], [ %t.next, %latch ]
  br label %inner
inner:
  %j = phi i32 [ 0, %outer ], [ %j.next, %inner ]
  %t = phi i32 [ 0, %outer ], [ %t.next, %inner ]
  %row = mul i32 %i, 4
  %cell = add i32 %row, %j
  %t.next = add i32 %t, %cell
  %j.next = add i32 %j, 1
  %across = icmp ult i32 %j.next, %m
  br i1 %across, label %inner, label %latch
latch:
  %i.next = add i32 %i, 1
  %down = icmp ult i32 %i.next, %n
  br i1 %down, label %outer, label %exit
exit:
  ret i32 %t.next
}
