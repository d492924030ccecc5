; expect: bounded
; With a loop on one side only there is nothing to match.

define i32 @src(i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %s = phi i32 [ 0, %entry ], [ %s.next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %s.next = add i32 %s, 2
  %i.next = add nsw i32 %i, 1
  br label %head
exit:
  ret i32 %s
}

define i32 @tgt(i32 %n) {
  %trips = call i32 @llvm.smax.i32(i32 %n, i32 0)
  %s = shl i32 %trips, 1
  ret i32 %s
}
