; expect: refuted
; Wrong: the program that loads this library may hold the only copy of @g.

target triple = "x86_64-unknown-linux-gnu"

@g = global i32 0, align 4

define i32 @run() {
  %v = load i32, ptr @g, align 4
  ret i32 %v
}
