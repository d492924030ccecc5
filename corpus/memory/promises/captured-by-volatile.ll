; expect: unknown
; Wrong: a volatile access captures its pointer.

define void @src(ptr %p) {
  store volatile i8 0, ptr %p
  ret void
}

define void @tgt(ptr captures(none) %p) {
  store volatile i8 0, ptr %p
  ret void
}
