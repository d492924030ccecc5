; expect: unknown
; flags: --func run
; Right, by the body of @one.

define i8 @one() {
  ret i8 1
}

define i8 @run() {
  %v = call i8 @one()
  ret i8 %v
}
