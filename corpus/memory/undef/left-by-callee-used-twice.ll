; expect: refuted
; Wrong: @fill may store undef.

declare void @fill(ptr)

define i32 @src() {
  %p = alloca i32
  store i32 0, ptr %p
  call void @fill(ptr %p)
  %x = load i32, ptr %p
  %r = mul i32 %x, 2
  ret i32 %r
}

define i32 @tgt() {
  %p = alloca i32
  store i32 0, ptr %p
  call void @fill(ptr %p)
  %x = load i32, ptr %p
  %r = add i32 %x, %x
  ret i32 %r
}
