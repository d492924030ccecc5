; expect: unknown
; Wrong: the source loads a byte. Its pointer is an integer whose first byte was cleared.

define i8 @src(i64 noundef %x) {
  %s = alloca i64
  store i64 %x, ptr %s
  store i8 0, ptr %s
  %p = load ptr, ptr %s
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(i64 noundef %x) {
  ret i8 7
}
