; expect: unknown
; reason: `noalias`
; The result points into the argument.

declare ptr @strchr(ptr, i32)

define ptr @src(ptr noundef %p) {
  %r = call ptr @strchr(ptr %p, i32 65)
  ret ptr %r
}

define ptr @tgt(ptr noundef %p) {
  %r = call noalias ptr @strchr(ptr %p, i32 65)
  ret ptr %r
}
