; expect: proved
; Only the blocks that the loop writes are arbitrary at its header.

@factor = global i32 0
@total = global i32 0

define void @src(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %k = load i32, ptr @factor
  %old = load i32, ptr @total
  %new = add i32 %old, %k
  store i32 %new, ptr @total
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @tgt(i32 noundef %n) {
entry:
  %k = load i32, ptr @factor
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %old = load i32, ptr @total
  %new = add i32 %old, %k
  store i32 %new, ptr @total
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
