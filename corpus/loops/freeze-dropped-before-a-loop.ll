; expect: refuted
; flags: --disable-poison-input
; An induction fixes the source's freeze before it starts, and must still try an undef %x.

define i8 @src(i8 %x, i8 noundef %n) {
entry:
  %f = freeze i8 %x
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret i8 %f
}

define i8 @tgt(i8 %x, i8 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret i8 %x
}
