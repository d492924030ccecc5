; expect: refuted
; The step may leave the block.

define ptr @src(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 8
  ret ptr %q
}

define ptr @tgt(ptr %p) {
  %q = getelementptr inbounds i8, ptr %p, i64 8
  ret ptr %q
}
