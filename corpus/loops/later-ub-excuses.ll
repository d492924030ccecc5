; expect: bounded
; The results differ only where the source has UB, which lies beyond the cut-off.

define i32 @src(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i, %n
  br i1 %more, label %loop, label %exit
exit:
  %long = icmp ugt i32 %i, 100
  br i1 %long, label %never, label %done
never:
  unreachable
done:
  ret i32 0
}

define i32 @tgt(i32 noundef %n) {
  %long = icmp ugt i32 %n, 100
  %r = zext i1 %long to i32
  ret i32 %r
}
