; expect: proved
; `malloc` promises that much anyway.

declare ptr @malloc(i64)
declare void @free(ptr)

define ptr @src() {
  %p = call align 16 ptr @malloc(i64 16)
  ret ptr %p
}

define ptr @tgt() {
  %p = call ptr @malloc(i64 16)
  ret ptr %p
}
