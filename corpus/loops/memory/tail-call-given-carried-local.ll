; expect: refuted
; From the second trip on, the carried pointer is to a local that has escaped.

@slot = global ptr null

declare void @use(ptr) memory(argmem: readwrite)

define void @src(i8 noundef %n) {
entry:
  %local = alloca i8
  store ptr %local, ptr @slot
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %i.next, %loop ]
  %p = phi ptr [ @slot, %entry ], [ %local, %loop ]
  call void @use(ptr %p)
  %i.next = add i8 %i, 1
  %more = icmp ult i8 %i, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @tgt(i8 noundef %n) {
entry:
  %local = alloca i8
  store ptr %local, ptr @slot
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %i.next, %loop ]
  %p = phi ptr [ @slot, %entry ], [ %local, %loop ]
  tail call void @use(ptr %p)
  %i.next = add i8 %i, 1
  %more = icmp ult i8 %i, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
