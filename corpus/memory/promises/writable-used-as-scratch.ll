; expect: proved
; The bytes count as written on entry, so they are dead on both sides.

define void @src(ptr dead_on_return writable dereferenceable(4) %p) {
  ret void
}

define void @tgt(ptr dead_on_return writable dereferenceable(4) %p) {
  store i8 0, ptr %p
  ret void
}
