; expect: refuted
; Wrong: @both may write one byte through both.

declare void @both(ptr captures(none), ptr captures(none))

define void @src(ptr %p, ptr %q) {
  call void @both(ptr %p, ptr %q)
  ret void
}

define void @tgt(ptr noalias %p, ptr %q) {
  call void @both(ptr %p, ptr %q)
  ret void
}
