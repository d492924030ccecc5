; expect: unknown
; Right, since the module never takes the address of @count.

@count = internal global i8 0

define i8 @src(ptr %p) {
  store i8 1, ptr @count
  store i8 2, ptr %p
  %v = load i8, ptr @count
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  store i8 1, ptr @count
  store i8 2, ptr %p
  ret i8 1
}
