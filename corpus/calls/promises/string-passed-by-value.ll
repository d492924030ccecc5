; expect: unknown
; reason: byval
; `strlen` takes a pointer, not a copy.

declare i64 @strlen(ptr)

define i64 @src(ptr noundef %p) {
  %n = call i64 @strlen(ptr %p)
  ret i64 %n
}

define i64 @tgt(ptr noundef %p) {
  %n = call i64 @strlen(ptr byval([64 x i8]) %p)
  ret i64 %n
}
