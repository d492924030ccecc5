@a = internal alias i8, ptr @y
@x = global i8 0
@y = global i8 0
@t = global ptr @a

define ptr @f() {
  ret ptr @t
}
