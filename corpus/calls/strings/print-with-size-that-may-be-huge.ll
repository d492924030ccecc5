; expect: unknown
; Wrong under POSIX, where the call fails if the size is past INT_MAX.

@s = constant [2 x i8] c"a\00"
declare i32 @snprintf(ptr, i64, ptr, ...)

define i32 @src(ptr %p, i64 noundef %n) {
  %size = or i64 %n, 2
  %r = call i32 (ptr, i64, ptr, ...) @snprintf(ptr %p, i64 %size, ptr @s)
  ret i32 %r
}

define i32 @tgt(ptr %p, i64 noundef %n) {
  store i16 97, ptr %p, align 1
  ret i32 1
}
