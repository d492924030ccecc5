target triple = "x86_64-unknown-linux-gnu"

@g = global i32 0, align 16

define i32 @run() {
  %v = load i32, ptr @g, align 16
  ret i32 %v
}
