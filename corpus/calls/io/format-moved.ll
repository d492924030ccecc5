; expect: unknown
; Right: the format is the same text.

@first = constant [3 x i8] c"%d\00"
@second = constant [4 x i8] c"x%d\00"

declare i32 @printf(ptr, ...)

define void @src(i32 %x) {
  call i32 (ptr, ...) @printf(ptr @first, i32 %x)
  ret void
}

define void @tgt(i32 %x) {
  call i32 (ptr, ...) @printf(ptr getelementptr (i8, ptr @second, i64 1), i32 %x)
  ret void
}
