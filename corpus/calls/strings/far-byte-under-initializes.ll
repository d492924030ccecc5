; expect: unknown
; `strlen` may read the byte before it is written.

declare i64 @strlen(ptr)

define i64 @src(ptr noundef %p) {
  %n = call i64 @strlen(ptr %p)
  %q = getelementptr i8, ptr %p, i64 4
  store i8 0, ptr %q
  ret i64 %n
}

define i64 @tgt(ptr noundef initializes((4,5)) %p) {
  %n = call i64 @strlen(ptr %p)
  %q = getelementptr i8, ptr %p, i64 4
  store i8 0, ptr %q
  ret i64 %n
}
