; expect: unknown
; Wrong: the caller may write through the result.

@g = global i8 0

define ptr @run() {
  ret ptr @g
}
