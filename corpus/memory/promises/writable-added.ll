; expect: refuted
; Wrong: all eight bytes then count as written, and become poison.

define void @src(ptr dead_on_return dereferenceable(8) %p) {
  store i8 0, ptr %p
  ret void
}

define void @tgt(ptr dead_on_return writable dereferenceable(8) %p) {
  store i8 0, ptr %p
  ret void
}
