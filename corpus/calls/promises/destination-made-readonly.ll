; expect: unknown
; What is true of `strlen` is not of `strcpy`.

declare ptr @strcpy(ptr, ptr)
declare i64 @strlen(ptr)
@s = constant [3 x i8] c"ab\00"

define i64 @src(ptr noundef %p, ptr noundef %q) {
  %n = call i64 @strlen(ptr readonly %q)
  call ptr @strcpy(ptr %p, ptr @s)
  ret i64 %n
}

define i64 @tgt(ptr noundef %p, ptr noundef %q) {
  %n = call i64 @strlen(ptr readonly %q)
  call ptr @strcpy(ptr readonly %p, ptr @s)
  ret i64 %n
}
