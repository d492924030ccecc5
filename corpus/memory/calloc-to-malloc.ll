; expect: refuted
; The caller sees the contents of a block that is returned.

declare ptr @malloc(i64)
declare ptr @calloc(i64, i64)

define ptr @src() {
  %p = call ptr @calloc(i64 1, i64 4)
  ret ptr %p
}

define ptr @tgt() {
  %p = call ptr @malloc(i64 4)
  ret ptr %p
}
