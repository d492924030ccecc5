; expect: unknown
; Wrong: later passes may drop the call, and take the bytes for zeros.

declare ptr @f()

define ptr @run() {
  %p = call ptr @f()
  ret ptr %p
}
