; expect: proved
; Which block is which shows in how they are used.

declare void @f(ptr, ptr)

define void @src() {
  %a = alloca i8
  %b = alloca i8
  store i8 1, ptr %a
  call void @f(ptr %a, ptr %b)
  ret void
}

define void @tgt() {
  %b = alloca i8
  %a = alloca i8
  store i8 1, ptr %a
  call void @f(ptr %a, ptr %b)
  ret void
}
