; expect: unknown
; Wrong: the source loads a byte, at the address that it has rounded down.

define i8 @src(ptr %r) {
  %s = alloca i64
  store ptr %r, ptr %s
  store i8 0, ptr %s
  %p = load ptr, ptr %s
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr %r) {
  ret i8 7
}
