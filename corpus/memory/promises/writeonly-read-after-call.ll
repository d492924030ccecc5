; expect: unknown
; Wrong: @other need not have written the byte, which then reads as poison.

declare void @other()

define i8 @src(ptr %p) {
  call void @other()
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr writeonly %p) {
  call void @other()
  %v = load i8, ptr %p
  ret i8 %v
}
