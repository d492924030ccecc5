; expect: refuted
; Returning %p is no UB, since the caller may use just its address.

define ptr @src(ptr captures(address) %p) {
  ret ptr %p
}

define ptr @tgt(ptr captures(address) %p) {
  ret ptr null
}
