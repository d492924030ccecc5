@g = internal constant i8 7

define i8 @run() {
  %v = load i8, ptr @g
  ret i8 %v
}
