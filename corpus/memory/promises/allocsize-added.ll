; expect: unknown
; Wrong: the result need not have %n bytes.

define ptr @src(ptr %p, i64 %n) {
  ret ptr %p
}

define ptr @tgt(ptr %p, i64 %n) allocsize(1) {
  ret ptr %p
}
