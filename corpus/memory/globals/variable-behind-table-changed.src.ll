; expect: unknown
; Wrong: the caller finds another first value through the table.

@g = internal global i8 1
@t = global ptr @g

define ptr @f() {
  ret ptr @t
}
