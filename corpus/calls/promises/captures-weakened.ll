; expect: unknown
; Sound, but promises are matched by name.

declare void @f(ptr)

define void @src(ptr %p) {
  call void @f(ptr captures(none) %p)
  ret void
}

define void @tgt(ptr %p) {
  call void @f(ptr captures(address) %p)
  ret void
}
