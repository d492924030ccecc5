; expect: unknown
; Right, but only since no function of the module writes @g.

@g = internal global i8 7

define i8 @run() {
  %v = load i8, ptr @g
  ret i8 %v
}
