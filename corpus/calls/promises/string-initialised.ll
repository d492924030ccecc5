; expect: unknown
; reason: initializes
; `strlen` writes nothing.

declare i64 @strlen(ptr)

define i64 @src(ptr noundef %p) {
  %n = call i64 @strlen(ptr %p)
  ret i64 %n
}

define i64 @tgt(ptr noundef %p) {
  %n = call i64 @strlen(ptr initializes((0,1)) %p)
  ret i64 %n
}
