; expect: unknown
; Wrong: callers put the copy elsewhere on the stack.

define i8 @src(i8 %x, ptr byval(i8) align 1 %p) {
  ret i8 %x
}

define i8 @tgt(i8 %x, ptr byval(i8) align 64 %p) {
  ret i8 %x
}
