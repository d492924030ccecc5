; expect: proved
; All of this is true of `malloc`.

declare ptr @malloc(i64)

define ptr @run() {
  %p = call ptr @malloc(i64 4)
  ret ptr %p
}
