; expect: unknown
; Wrong: @a need only have the contents of @g.

@g = constant i32 0
@a = unnamed_addr alias i32, ptr @g

define ptr @src() {
  ret ptr @g
}

define ptr @tgt() {
  ret ptr @a
}
