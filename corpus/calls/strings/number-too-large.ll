; expect: unknown
; reason: strtol
; It saturates, and sets `errno`.

@huge = constant [21 x i8] c"18446744073709551616\00"
declare i64 @strtol(ptr, ptr, i32)

define i64 @src() {
  %r = call i64 @strtol(ptr @huge, ptr null, i32 10)
  ret i64 %r
}

define i64 @tgt() {
  ret i64 0
}
