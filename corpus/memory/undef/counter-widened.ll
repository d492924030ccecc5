; expect: proved
; The sides read one place, by addresses that only an invariant shows to be equal.

define i32 @src(ptr noundef %p, i32 noundef %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %loop, label %exit
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %best = phi i32 [ 0, %entry ], [ %max, %loop ]
  %wide = zext nneg i32 %i to i64
  %a = getelementptr inbounds i32, ptr %p, i64 %wide
  %x = load i32, ptr %a
  %max = call i32 @llvm.smax.i32(i32 %x, i32 %best)
  %j = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %j, %n
  br i1 %more, label %loop, label %exit
exit:
  %r = phi i32 [ 0, %entry ], [ %max, %loop ]
  ret i32 %r
}

define i32 @tgt(ptr noundef %p, i32 noundef %n) {
entry:
  %any = icmp sgt i32 %n, 0
  %count = zext i32 %n to i64
  br i1 %any, label %loop, label %exit
loop:
  %i = phi i64 [ 0, %entry ], [ %j, %loop ]
  %best = phi i32 [ 0, %entry ], [ %max, %loop ]
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %x = load i32, ptr %a
  %max = call i32 @llvm.smax.i32(i32 %x, i32 %best)
  %j = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %j, %count
  br i1 %more, label %loop, label %exit
exit:
  %r = phi i32 [ 0, %entry ], [ %max, %loop ]
  ret i32 %r
}
