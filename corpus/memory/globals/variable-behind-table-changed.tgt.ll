@g = internal global i8 2
@t = global ptr @g

define ptr @f() {
  ret ptr @t
}
