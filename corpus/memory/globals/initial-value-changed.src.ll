; expect: unknown
; Wrong: the first call gives another result.

@g = global i8 1

define i8 @run() {
  %v = load i8, ptr @g
  ret i8 %v
}
