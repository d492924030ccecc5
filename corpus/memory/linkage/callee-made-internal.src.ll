; expect: unknown
; Wrong: another function is called.

declare i32 @f()

define i32 @run() {
  %v = call i32 @f()
  ret i32 %v
}
