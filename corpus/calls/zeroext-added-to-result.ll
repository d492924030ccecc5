; expect: refuted
; The callee does not extend its result.

declare i8 @f()

define i8 @src() {
  %v = call i8 @f()
  ret i8 %v
}

define i8 @tgt() {
  %v = call zeroext i8 @f()
  ret i8 %v
}
