; expect: refuted
; The zero is always found.

declare ptr @strchr(ptr, i32)

define ptr @src(ptr noundef %p) {
  %r = call ptr @strchr(ptr %p, i32 0)
  ret ptr %r
}

define ptr @tgt(ptr noundef %p) {
  ret ptr null
}
