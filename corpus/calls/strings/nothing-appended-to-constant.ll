; expect: refuted
; The zero is written even so.

@e = constant [1 x i8] zeroinitializer
@s = constant [3 x i8] c"ab\00"
declare ptr @strcat(ptr, ptr)

define ptr @src() {
  ret ptr @s
}

define ptr @tgt() {
  %r = call ptr @strcat(ptr @s, ptr @e)
  ret ptr %r
}
