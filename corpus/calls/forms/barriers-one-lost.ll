; expect: refuted
; Wrong: one call is missing.

declare void @barrier() convergent

define void @src(i1 noundef %c) convergent {
  call void @barrier()
  call void @barrier()
  ret void
}

define void @tgt(i1 noundef %c) convergent {
  call void @barrier()
  ret void
}
