; expect: refuted
; One lane of the carried vector is poison, but never both. The target takes them from two uses.

define <2 x i8> @src(i8 noundef %k) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %n, %loop ]
  %v = phi <2 x i8> [ zeroinitializer, %entry ], [ %next, %loop ]
  %n = add i8 %i, 1
  %next = select i1 undef, <2 x i8> <i8 poison, i8 0>, <2 x i8> <i8 0, i8 poison>
  %c = icmp ult i8 %i, %k
  br i1 %c, label %loop, label %exit
exit:
  %u = and <2 x i8> %v, splat (i8 1)
  %w = lshr <2 x i8> %u, splat (i8 1)
  ret <2 x i8> %w
}

define <2 x i8> @tgt(i8 noundef %k) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %n, %loop ]
  %v = phi <2 x i8> [ zeroinitializer, %entry ], [ %next, %loop ]
  %n = add i8 %i, 1
  %next = select i1 undef, <2 x i8> <i8 poison, i8 0>, <2 x i8> <i8 0, i8 poison>
  %c = icmp ult i8 %i, %k
  br i1 %c, label %loop, label %exit
exit:
  %u = and <2 x i8> %v, splat (i8 1)
  %w = lshr <2 x i8> %u, splat (i8 1)
  %s = shufflevector <2 x i8> %w, <2 x i8> %w, <2 x i32> <i32 0, i32 3>
  ret <2 x i8> %s
}
