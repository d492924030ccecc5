; expect: proved
; This store hands nothing over.

define void @src(ptr %p, ptr %q) {
  %x = load i32, ptr %q
  store atomic i32 1, ptr %p monotonic, align 4
  ret void
}

define void @tgt(ptr %p, ptr %q) {
  %x = load i32, ptr %q
  store atomic i32 1, ptr %p monotonic, align 4
  %y = load i32, ptr %q
  ret void
}
