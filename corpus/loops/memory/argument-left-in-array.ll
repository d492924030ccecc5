; expect: refuted
; A pointer that an earlier trip left in memory may be an argument, which the function may write to.

define i1 @src(ptr noundef %p, i8 noundef %slot, i8 noundef %n) memory(argmem: readwrite) {
entry:
  %array = alloca [4 x ptr]
  %place = getelementptr ptr, ptr %array, i8 %slot
  store ptr %p, ptr %place
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %i.next, %loop ]
  %q = load ptr, ptr %place
  store i8 0, ptr %q
  store ptr %p, ptr %place
  %i.next = add i8 %i, 1
  %more = icmp ult i8 %i, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i1 false
}

define i1 @tgt(ptr noundef %p, i8 noundef %slot, i8 noundef %n) memory(argmem: readwrite) {
entry:
  %array = alloca [4 x ptr]
  %place = getelementptr ptr, ptr %array, i8 %slot
  store ptr %p, ptr %place
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %i.next, %loop ]
  %q = load ptr, ptr %place
  store i8 0, ptr %q
  store ptr %p, ptr %place
  %i.next = add i8 %i, 1
  %more = icmp ult i8 %i, %n
  br i1 %more, label %loop, label %exit
exit:
  %late = icmp ne i8 %i, 0
  ret i1 %late
}
