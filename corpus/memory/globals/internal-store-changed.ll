; expect: refuted
; Wrong: the next call finds another value.

@count = internal global i8 0

define i8 @src() {
  %v = load i8, ptr @count
  store i8 1, ptr @count
  ret i8 %v
}

define i8 @tgt() {
  %v = load i8, ptr @count
  store i8 2, ptr @count
  ret i8 %v
}
