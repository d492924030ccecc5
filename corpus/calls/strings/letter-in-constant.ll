; expect: proved
; The final zero can be found too.

@word = constant [7 x i8] c"banana\00"
declare ptr @strchr(ptr, i32)
declare ptr @memchr(ptr, i32, i64)

define ptr @src(i32 noundef %c) {
  %r = call ptr @strchr(ptr @word, i32 %c)
  ret ptr %r
}

define ptr @tgt(i32 noundef %c) {
  %r = call ptr @memchr(ptr @word, i32 %c, i64 7)
  ret ptr %r
}
