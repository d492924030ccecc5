; expect: unknown
; Right, since no function of the module writes @limit.

@limit = internal global i8 3

define i8 @src() {
  %v = load i8, ptr @limit
  ret i8 %v
}

define i8 @tgt() {
  ret i8 3
}
