; expect: refuted
; The source cannot make its allocation fail in order to be UB.

declare ptr @malloc(i64)

define ptr @src() {
  %p = call ptr @malloc(i64 1)
  store i8 1, ptr %p
  ret ptr %p
}

define ptr @tgt() {
  %p = call ptr @malloc(i64 1)
  store i8 2, ptr %p
  ret ptr %p
}
