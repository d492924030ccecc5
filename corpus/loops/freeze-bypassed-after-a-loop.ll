; expect: refuted
; flags: --disable-poison-input
; The source's freeze copies the target's, and so no longer joins the two lanes.

define <2 x i8> @src(i8 %x, i8 noundef %n) {
entry:
  %f = freeze i8 %x
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  %one = insertelement <2 x i8> poison, i8 %f, i32 0
  %both = insertelement <2 x i8> %one, i8 %f, i32 1
  ret <2 x i8> %both
}

define <2 x i8> @tgt(i8 %x, i8 noundef %n) {
entry:
  %f = freeze i8 %x
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  %one = insertelement <2 x i8> poison, i8 %f, i32 0
  %both = insertelement <2 x i8> %one, i8 %x, i32 1
  ret <2 x i8> %both
}
