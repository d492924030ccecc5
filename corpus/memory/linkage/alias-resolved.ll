; expect: proved
; The two names have one address.

@g = global i32 0
@a = alias i32, ptr @g

define ptr @src() {
  ret ptr @a
}

define ptr @tgt() {
  ret ptr @g
}
