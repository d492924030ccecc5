; expect: unknown
; Wrong: the caller finds another variable in the table.

@0 = global i8 1
@1 = global i8 2
@t = constant ptr @0

define ptr @f() {
  ret ptr @t
}
