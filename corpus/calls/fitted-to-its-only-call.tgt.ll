define i8 @caller() {
  %v = call i8 @run(i8 1)
  ret i8 %v
}

define internal i8 @run(i8 %x) {
  ret i8 2
}
