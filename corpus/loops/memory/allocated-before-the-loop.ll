; expect: unknown
; What only this function can reach is carried too, so this wrong rewrite gets no proof.

declare ptr @make()

define i32 @src(i32 noundef %n) {
entry:
  %a = call noalias ptr @make()
  store i32 0, ptr %a
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %old = load i32, ptr %a
  %new = add i32 %old, 1
  store i32 %new, ptr %a
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %old
}

define i32 @tgt(i32 noundef %n) {
entry:
  %a = call noalias ptr @make()
  store i32 0, ptr %a
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %old = load i32, ptr %a
  %new = add i32 %old, 1
  store i32 %new, ptr %a
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i32 0
}
