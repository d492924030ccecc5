; expect: unknown
; reason: another number of calls
; One call prints what two did.

@a = constant [3 x i8] c"ab\00"
declare i32 @puts(ptr)
declare i32 @printf(ptr, ...)
declare i32 @putchar(i32)

define void @src() {
  call i32 (ptr, ...) @printf(ptr @a)
  call i32 @putchar(i32 10)
  ret void
}

define void @tgt() {
  call i32 @puts(ptr @a)
  ret void
}
