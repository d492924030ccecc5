; expect: unknown
; Wrong: the callee may read through %p.

declare void @f(ptr captures(none))

define void @src(ptr %p) {
  call void @f(ptr %p)
  ret void
}

define void @tgt(ptr writeonly %p) {
  call void @f(ptr %p)
  ret void
}
