; expect: refuted
; flags: --timeout 1
; Wrong: the product is the same in each trip, so a pass can bring it to the sum.

define half @src(half noundef %a, half noundef %b, i8 noundef %k) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %n, %loop ]
  %p = phi half [ 0.0, %entry ], [ %q, %loop ]
  %s = fadd nnan half %p, %a
  %q = fmul half %a, %b
  %n = add i8 %i, 1
  %c = icmp ult i8 %i, %k
  br i1 %c, label %loop, label %exit
exit:
  ret half %s
}

define half @tgt(half noundef %a, half noundef %b, i8 noundef %k) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %n, %loop ]
  %p = phi half [ 0.0, %entry ], [ %q, %loop ]
  %s = fadd contract nnan half %p, %a
  %q = fmul contract half %a, %b
  %n = add i8 %i, 1
  %c = icmp ult i8 %i, %k
  br i1 %c, label %loop, label %exit
exit:
  ret half %s
}
