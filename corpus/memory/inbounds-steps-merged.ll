; expect: proved
; Both ends of two steps lie in the block.

define ptr @src(ptr %p) {
  %q = getelementptr inbounds i8, ptr %p, i64 8
  %r = getelementptr inbounds i32, ptr %q, i64 1
  ret ptr %r
}

define ptr @tgt(ptr %p) {
  %r = getelementptr inbounds nuw i8, ptr %p, i64 12
  ret ptr %r
}
