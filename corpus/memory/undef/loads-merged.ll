; expect: proved
; Each use of one load may differ as two loads do.

define i32 @src(ptr %p) {
  %x = load i32, ptr %p
  %y = load i32, ptr %p
  %r = add i32 %x, %y
  ret i32 %r
}

define i32 @tgt(ptr %p) {
  %x = load i32, ptr %p
  %r = add i32 %x, %x
  ret i32 %r
}
