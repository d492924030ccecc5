; expect: unknown
; flags: --func run
; Right, since the only call passes 1.

define i8 @caller() {
  %v = call i8 @run(i8 1)
  ret i8 %v
}

define internal i8 @run(i8 %x) {
  %y = add i8 %x, 1
  ret i8 %y
}
