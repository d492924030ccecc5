; expect: refuted
; That is the first match.

@word = constant [7 x i8] c"banana\00"
declare ptr @strrchr(ptr, i32)

define ptr @src() {
  %r = call ptr @strrchr(ptr @word, i32 110)
  ret ptr %r
}

define ptr @tgt() {
  %r = getelementptr inbounds i8, ptr @word, i64 2
  ret ptr %r
}
