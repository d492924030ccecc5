; expect: unknown
; Wrong: callers could now take the bytes for zeros.

define ptr @src(ptr %p) {
  ret ptr %p
}

define ptr @tgt(ptr %p) allockind("alloc,zeroed") {
  ret ptr %p
}
