; expect: refuted
; The second store overwrites the last byte of the first.

define i32 @src(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 3
  store i32 0, ptr %p
  store i8 7, ptr %q
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @tgt(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 3
  store i32 0, ptr %p
  store i8 7, ptr %q
  ret i32 0
}
