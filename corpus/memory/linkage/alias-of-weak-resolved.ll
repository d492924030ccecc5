; expect: unknown
; Wrong: the linker may take another module's @g, but @a stays this one.

@g = weak global i32 0
@a = alias i32, ptr @g

define ptr @src() {
  ret ptr @a
}

define ptr @tgt() {
  ret ptr @g
}
