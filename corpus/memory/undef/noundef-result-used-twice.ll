; expect: proved
; The result is one value.

declare noundef i32 @get()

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
