; expect: proved
; Only the first byte matters, however long the string is.

declare i64 @strlen(ptr)

define i1 @src(ptr %p) {
  %n = call i64 @strlen(ptr %p)
  %empty = icmp eq i64 %n, 0
  ret i1 %empty
}

define i1 @tgt(ptr %p) {
  %first = load i8, ptr %p
  %empty = icmp eq i8 %first, 0
  ret i1 %empty
}
