; expect: refuted
; The pointer is left where the caller finds it.

@g = global ptr null

define void @src(ptr %p) {
  store ptr %p, ptr @g
  ret void
}

define void @tgt(ptr captures(none) %p) {
  store ptr %p, ptr @g
  ret void
}
