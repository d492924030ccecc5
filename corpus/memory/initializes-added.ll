; expect: proved
; The bytes are written on every path, and not read before.

define void @src(ptr %p, ptr %q) {
  %v = load i32, ptr %q
  store i32 %v, ptr %p
  ret void
}

define void @tgt(ptr initializes((0, 4)) %p, ptr %q) {
  %v = load i32, ptr %q
  store i32 %v, ptr %p
  ret void
}
