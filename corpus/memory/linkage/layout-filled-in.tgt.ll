target triple = "x86_64-unknown-linux-gnu"

define i8 @run(ptr %p) {
  %v = load i8, ptr %p
  ret i8 %v
}
