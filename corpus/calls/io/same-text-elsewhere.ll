; expect: proved
; Only the text is seen, not where it lies.

@a = private unnamed_addr constant [3 x i8] c"ab\00"
@b = private unnamed_addr constant [4 x i8] c"xab\00"
declare i32 @puts(ptr)

define void @src() {
  call i32 @puts(ptr getelementptr (i8, ptr @b, i64 1))
  ret void
}

define void @tgt() {
  call i32 @puts(ptr @a)
  ret void
}
