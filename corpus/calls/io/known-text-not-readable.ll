; expect: unknown
; `fputs` reads its string, also if that is a known one.

@b = constant [3 x i8] c"ab\00"
declare i32 @fprintf(ptr, ptr, ...)
declare i32 @fputs(ptr, ptr)

define void @src(ptr noundef %f) {
  call i32 (ptr, ptr, ...) @fprintf(ptr %f, ptr @b)
  ret void
}

define void @tgt(ptr noundef %f) {
  call i32 @fputs(ptr readnone @b, ptr %f)
  ret void
}
