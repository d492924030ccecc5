define range(i8 1, 2) i8 @one() {
  ret i8 1
}

define i8 @run() {
  %v = call i8 @one()
  ret i8 %v
}
