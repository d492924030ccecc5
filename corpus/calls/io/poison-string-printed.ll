; expect: refuted
; The pointer that `%s` gets is poison for 255, though both of its arms are known texts.

@a = constant [3 x i8] c"ab\00"
@b = constant [3 x i8] c"cd\00"
@f = constant [4 x i8] c"%s\0A\00"
declare i32 @puts(ptr)
declare i32 @printf(ptr, ...)

define void @src(i8 noundef %x) {
  %y = add i8 %x, 1
  %c = icmp eq i8 %y, 0
  %p = select i1 %c, ptr @a, ptr @b
  call i32 @puts(ptr %p)
  ret void
}

define void @tgt(i8 noundef %x) {
  %y = add nuw i8 %x, 1
  %c = icmp eq i8 %y, 0
  %p = select i1 %c, ptr @a, ptr @b
  call i32 (ptr, ...) @printf(ptr @f, ptr %p)
  ret void
}
