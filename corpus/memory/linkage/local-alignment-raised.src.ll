; expect: proved
; No other definition can take the place of this one.

target triple = "x86_64-unknown-linux-gnu"

@g = dso_local global i32 0, align 4

define i32 @run() {
  %v = load i32, ptr @g, align 4
  ret i32 %v
}
