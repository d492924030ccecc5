; expect: refuted
; Wrong: an index is not zero, so %p must be in bounds.

define ptr @src(ptr %p) {
  %q = getelementptr {}, ptr %p, i64 1
  ret ptr %q
}

define ptr @tgt(ptr %p) {
  %q = getelementptr inbounds {}, ptr %p, i64 1
  ret ptr %q
}
