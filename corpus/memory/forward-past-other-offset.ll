; expect: proved
; Offsets from one base do not overlap.

define i32 @src(ptr %p, i32 %x) {
  %q = getelementptr i8, ptr %p, i64 4
  store i32 %x, ptr %p
  store i32 7, ptr %q
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @tgt(ptr %p, i32 %x) {
  %q = getelementptr i8, ptr %p, i64 4
  store i32 7, ptr %q
  store i32 %x, ptr %p
  ret i32 %x
}
