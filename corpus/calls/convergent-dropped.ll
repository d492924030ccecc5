; expect: unknown
; Wrong: callers may now make the barrier depend on more conditions.

declare void @barrier() convergent

define void @src() convergent {
  call void @barrier()
  ret void
}

define void @tgt() {
  call void @barrier()
  ret void
}
