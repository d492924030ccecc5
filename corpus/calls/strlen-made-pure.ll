; expect: unknown
; Wrong: `strlen` reads memory.

declare i64 @strlen(ptr)

define i64 @src(ptr %p) {
  %n = call i64 @strlen(ptr %p)
  ret i64 %n
}

define i64 @tgt(ptr %p) {
  %n = call i64 @strlen(ptr %p) memory(none)
  ret i64 %n
}
