; expect: unknown
; Wrong: @f may return poison.

declare i8 @f()

define i8 @run() {
  %v = call i8 @f()
  ret i8 %v
}
