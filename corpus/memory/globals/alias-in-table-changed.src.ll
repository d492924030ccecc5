; expect: unknown
; Wrong: the caller finds another variable in the table.

@a = internal alias i8, ptr @x
@x = global i8 0
@y = global i8 0
@t = global ptr @a

define ptr @f() {
  ret ptr @t
}
