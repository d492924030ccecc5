; expect: unknown
; The caller sees the store, so dropping it is not proved.

declare noalias ptr @make()

define ptr @src() {
  %p = call ptr @make()
  store i8 3, ptr %p
  ret ptr %p
}

define ptr @tgt() {
  %p = call ptr @make()
  ret ptr %p
}
