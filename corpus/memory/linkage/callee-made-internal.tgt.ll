define internal i32 @f() {
  ret i32 0
}

define i32 @run() {
  %v = call i32 @f()
  ret i32 %v
}
