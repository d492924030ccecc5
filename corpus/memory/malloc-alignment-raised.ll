; expect: refuted
; `malloc` does not promise that much.

declare ptr @malloc(i64)

define ptr @src() {
  %p = call ptr @malloc(i64 8)
  ret ptr %p
}

define ptr @tgt() {
  %p = call align 4096 ptr @malloc(i64 8)
  ret ptr %p
}
