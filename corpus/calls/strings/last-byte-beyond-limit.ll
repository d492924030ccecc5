; expect: refuted
; That match is beyond the limit.

target triple = "x86_64-unknown-linux-gnu"

@word = constant [7 x i8] c"banana\00"
declare ptr @memrchr(ptr, i32, i64)

define ptr @src() {
  %r = call ptr @memrchr(ptr @word, i32 97, i64 5)
  ret ptr %r
}

define ptr @tgt() {
  %r = getelementptr inbounds i8, ptr @word, i64 5
  ret ptr %r
}
