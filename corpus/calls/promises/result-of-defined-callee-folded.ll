; expect: unknown
; Right, by the body of @one.

define i8 @one() {
  ret i8 1
}

define i8 @src() {
  %v = call i8 @one()
  ret i8 %v
}

define i8 @tgt() {
  %v = call i8 @one()
  ret i8 1
}
