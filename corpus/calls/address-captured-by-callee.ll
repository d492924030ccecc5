; expect: unknown
; Wrong: the callee may keep the address.

declare void @f(ptr captures(address))

define void @src(ptr %p) {
  call void @f(ptr %p)
  ret void
}

define void @tgt(ptr captures(none) %p) {
  call void @f(ptr %p)
  ret void
}
