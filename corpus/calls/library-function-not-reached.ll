; expect: refuted
; The run that shows the fault makes no call.

declare i32 @atoi(ptr)

define i32 @src(i1 %c, ptr %p) {
entry:
  br i1 %c, label %calls, label %other
calls:
  %n = call i32 @atoi(ptr %p)
  ret i32 %n
other:
  ret i32 1
}

define i32 @tgt(i1 %c, ptr %p) {
entry:
  br i1 %c, label %calls, label %other
calls:
  %n = call i32 @atoi(ptr %p)
  ret i32 %n
other:
  ret i32 2
}
