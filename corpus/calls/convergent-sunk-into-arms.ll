; expect: unknown
; Wrong: threads that disagree on %c no longer meet at the barrier.

declare void @barrier() convergent

define void @src(i1 noundef %c) convergent {
  call void @barrier()
  ret void
}

define void @tgt(i1 noundef %c) convergent {
  br i1 %c, label %x, label %y
x:
  call void @barrier()
  ret void
y:
  call void @barrier()
  ret void
}
