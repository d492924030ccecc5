@g = external dso_local global i8, code_model "small"

define i8 @f() {
  %r = load i8, ptr @g
  ret i8 %r
}
