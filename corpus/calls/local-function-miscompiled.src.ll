; expect: refuted
; flags: --func run
; Wrong, whatever the callers pass.

define i8 @caller(i8 %x) {
  %v = call i8 @run(i8 %x)
  ret i8 %v
}

define internal i8 @run(i8 %x) {
  %y = add i8 %x, 1
  ret i8 %y
}
