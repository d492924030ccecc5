; expect: unknown
; Wrong: the null overlaps only a byte that is zero already, so the source has no UB.

define i8 @src(ptr noundef %p, ptr noundef align 256 %q) {
  %p7 = getelementptr i8, ptr %p, i64 7
  store ptr %q, ptr %p7, align 1
  store ptr null, ptr %p, align 1
  %r = load ptr, ptr %p7, align 1
  %v = load i8, ptr %r
  %w = add i8 %v, 0
  ret i8 %w
}

define i8 @tgt(ptr noundef %p, ptr noundef align 256 %q) {
  %p7 = getelementptr i8, ptr %p, i64 7
  store ptr %q, ptr %p7, align 1
  store ptr null, ptr %p, align 1
  %r = load ptr, ptr %p7, align 1
  %v = load i8, ptr %r
  %w = add i8 %v, 1
  ret i8 %w
}
