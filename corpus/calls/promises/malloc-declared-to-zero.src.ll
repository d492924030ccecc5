; expect: unknown
; Wrong: `malloc` does not clear its bytes.

declare ptr @malloc(i64)

define ptr @run() {
  %p = call ptr @malloc(i64 4)
  ret ptr %p
}
