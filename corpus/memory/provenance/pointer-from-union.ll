; expect: unknown
; Wrong: another byte is loaded. A pointer that was stored as an integer can still be used.

define i8 @src(i64 %x) {
  %union = alloca i64, align 8
  store i64 %x, ptr %union
  %p = load ptr, ptr %union
  %q = getelementptr i8, ptr %p, i64 0
  %v = load i8, ptr %q
  ret i8 %v
}

define i8 @tgt(i64 %x) {
  %union = alloca i64, align 8
  store i64 %x, ptr %union
  %p = load ptr, ptr %union
  %q = getelementptr i8, ptr %p, i64 1
  %v = load i8, ptr %q
  ret i8 %v
}
