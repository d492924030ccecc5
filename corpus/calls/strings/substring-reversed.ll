; expect: refuted
; The letters are in the other order.

@word = constant [7 x i8] c"banana\00"
@nb = constant [3 x i8] c"ab\00"
declare ptr @strstr(ptr, ptr)

define ptr @src() {
  %r = call ptr @strstr(ptr @word, ptr @nb)
  ret ptr %r
}

define ptr @tgt() {
  ret ptr @word
}
