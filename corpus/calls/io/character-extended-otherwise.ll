; expect: proved
; `putchar` prints the low byte.

declare i32 @putchar(i32)

define void @src(i8 noundef %x) {
  %c = sext i8 %x to i32
  call i32 @putchar(i32 %c)
  ret void
}

define void @tgt(i8 noundef %x) {
  %c = zext i8 %x to i32
  call i32 @putchar(i32 %c)
  ret void
}
