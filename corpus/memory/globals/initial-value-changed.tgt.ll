@g = global i8 2

define i8 @run() {
  %v = load i8, ptr @g
  ret i8 %v
}
