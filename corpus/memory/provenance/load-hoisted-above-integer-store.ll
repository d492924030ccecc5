; expect: unknown
; Wrong: %q may be %r, and then the integer is the pointer that is loaded.

define i8 @src(ptr %q, ptr %r, i64 %x) {
  store i64 %x, ptr %q, align 8
  %p = load ptr, ptr %r
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr %q, ptr %r, i64 %x) {
  %p = load ptr, ptr %r
  store i64 %x, ptr %q, align 8
  %v = load i8, ptr %p
  ret i8 %v
}
