; expect: unknown
; Wrong: what the callee writes becomes poison.

declare void @f(ptr captures(none))

define void @src(ptr %p) {
  call void @f(ptr %p)
  ret void
}

define void @tgt(ptr dead_on_return %p) {
  call void @f(ptr %p)
  ret void
}
