; expect: proved
; The loaded value is one value.

define i32 @src(ptr %p) {
  %x = load i32, ptr %p, !noundef !{}
  %r = mul i32 %x, 2
  ret i32 %r
}

define i32 @tgt(ptr %p) {
  %x = load i32, ptr %p, !noundef !{}
  %r = add i32 %x, %x
  ret i32 %r
}
