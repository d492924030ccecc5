@t = internal global i8 0

define i8 @f() {
  %v = load i8, ptr @t
  ret i8 %v
}
