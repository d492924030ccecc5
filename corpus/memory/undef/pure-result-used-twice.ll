; expect: refuted
; Wrong: a function that touches no memory may return undef too.

declare i32 @get() memory(none) nounwind willreturn

define i32 @src() {
  %x = call i32 @get()
  %r = mul i32 %x, 2
  ret i32 %r
}

define i32 @tgt() {
  %x = call i32 @get()
  %r = add i32 %x, %x
  ret i32 %r
}
