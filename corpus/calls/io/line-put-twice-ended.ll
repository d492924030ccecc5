; expect: refuted
; `puts` adds a line end of its own.

@line = constant [4 x i8] c"hi\0A\00"
@word = constant [3 x i8] c"hi\00"
@number = constant [3 x i8] c"%d\00"

declare i32 @printf(ptr, ...)
declare i32 @puts(ptr)
declare i32 @fputs(ptr, ptr)
declare noundef i64 @fwrite(ptr noundef captures(none), i64 noundef, i64 noundef, ptr noundef captures(none)) nounwind

define void @src() {
  call i32 (ptr, ...) @printf(ptr @line)
  ret void
}

define void @tgt() {
  call i32 @puts(ptr @line)
  ret void
}
