; expect: proved
; Both print the same bytes.

@line = constant [4 x i8] c"hi\0A\00"
@word = constant [3 x i8] c"hi\00"
@number = constant [3 x i8] c"%d\00"

declare i32 @printf(ptr, ...)
declare i32 @puts(ptr)
declare i32 @fputs(ptr, ptr)
declare noundef i64 @fwrite(ptr noundef captures(none), i64 noundef, i64 noundef, ptr noundef captures(none)) nounwind

define void @src(ptr %f) {
  call i32 @fputs(ptr @line, ptr %f)
  ret void
}

define void @tgt(ptr %f) {
  call i64 @fwrite(ptr @line, i64 3, i64 1, ptr %f)
  ret void
}
