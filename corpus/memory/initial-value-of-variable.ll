; expect: refuted
; A global that is not constant may have changed.

@g = global i8 3

define i8 @src() {
  %v = load i8, ptr @g
  ret i8 %v
}

define i8 @tgt() {
  ret i8 3
}
