@0 = global i8 1
@1 = global i8 2
@t = constant ptr @1

define ptr @f() {
  ret ptr @t
}
