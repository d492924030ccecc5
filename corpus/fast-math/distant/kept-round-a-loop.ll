; expect: proved
; flags: --timeout 1
; The source allows the same.

define half @src(half noundef %a, half noundef %b, i8 noundef %k) {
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
  %unused = add i8 0, 0
  ret half %s
}
