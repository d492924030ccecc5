; expect: proved
; Each trip sees its element once.

define void @src(ptr %p, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %a = getelementptr i32, ptr %p, i32 %i
  %x = load i32, ptr %a
  %r = mul i32 %x, 2
  store i32 %r, ptr %a
  %j = add i32 %i, 1
  %c = icmp ult i32 %j, %n
  br i1 %c, label %loop, label %exit
exit:
  ret void
}

define void @tgt(ptr %p, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %a = getelementptr i32, ptr %p, i32 %i
  %x = load i32, ptr %a
  %r = shl i32 %x, 1
  store i32 %r, ptr %a
  %j = add i32 %i, 1
  %c = icmp ult i32 %j, %n
  br i1 %c, label %loop, label %exit
exit:
  ret void
}
