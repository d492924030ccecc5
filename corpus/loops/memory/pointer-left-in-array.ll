; expect: refuted
; A trip leaves a pointer to the local in an array, and the next one stores through it.

define i32 @src(i32 noundef %n, ptr noundef %p) {
entry:
  %a = alloca i32
  %slots = alloca [8 x ptr]
  store i32 1, ptr %a
  store ptr %p, ptr %slots
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %to = load ptr, ptr %slots
  store i32 7, ptr %to
  %at = getelementptr ptr, ptr %slots, i32 %i
  store ptr %a, ptr %at
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @tgt(i32 noundef %n, ptr noundef %p) {
entry:
  %a = alloca i32
  %slots = alloca [8 x ptr]
  store i32 1, ptr %a
  store ptr %p, ptr %slots
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %to = load ptr, ptr %slots
  store i32 7, ptr %to
  %at = getelementptr ptr, ptr %slots, i32 %i
  store ptr %a, ptr %at
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  %r = load i32, ptr %a
  ret i32 1
}
