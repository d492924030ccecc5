; expect: refuted
; Wrong: the local is gone when the caller gets it.

define ptr @src() {
  %a = alloca i8
  ret ptr %a
}

define dereferenceable_or_null(1) ptr @tgt() {
  %a = alloca i8
  ret ptr %a
}
