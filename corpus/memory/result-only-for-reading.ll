; expect: refuted
; The caller may write through the result.

define ptr @src(ptr %p) {
  ret ptr %p
}

define ptr @tgt(ptr captures(ret: address, read_provenance) %p) {
  ret ptr %p
}
