; expect: unknown
; Wrong: the result is undefined unless the byte was stored as an `i1`.

define i1 @src(ptr %p) {
  %b = load i8, ptr %p
  %v = trunc i8 %b to i1
  ret i1 %v
}

define i1 @tgt(ptr %p) {
  %v = load i1, ptr %p
  ret i1 %v
}
