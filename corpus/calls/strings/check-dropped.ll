; expect: unknown
; reason: abort
; There is no room for the zero, so the source aborts.

@word = constant [7 x i8] c"banana\00"
declare ptr @strcpy(ptr, ptr)
declare ptr @__strcpy_chk(ptr, ptr, i64)

define ptr @src(ptr noundef %p) {
  %r = call ptr @__strcpy_chk(ptr %p, ptr @word, i64 6)
  ret ptr %r
}

define ptr @tgt(ptr noundef %p) {
  %r = call ptr @strcpy(ptr %p, ptr @word)
  ret ptr %r
}
