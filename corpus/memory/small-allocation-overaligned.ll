; expect: refuted
; Wrong: C aligns eight bytes only for what fits in them.

declare ptr @malloc(i64)

define ptr @src() {
  %m = call ptr @malloc(i64 8)
  store i64 0, ptr %m, align 8
  ret ptr %m
}

define ptr @tgt() {
  %m = call ptr @malloc(i64 8)
  store i64 0, ptr %m, align 16
  ret ptr %m
}
