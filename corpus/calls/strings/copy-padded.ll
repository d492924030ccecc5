; expect: proved
; The rest is filled with zeros.

@nb = constant [3 x i8] c"ab\00"
declare ptr @strncpy(ptr, ptr, i64)

define ptr @src(ptr noundef %p) {
  %r = call ptr @strncpy(ptr %p, ptr @nb, i64 4)
  ret ptr %r
}

define ptr @tgt(ptr noundef %p) {
  store i32 25185, ptr %p, align 1
  ret ptr %p
}
