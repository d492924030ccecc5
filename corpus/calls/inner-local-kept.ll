; expect: proved
; The two %b correspond, although neither is an argument.

declare void @f(ptr)

define i8 @src(i8 %x) {
  %a = alloca ptr
  %b = alloca i8
  store ptr %b, ptr %a
  store i8 1, ptr %b
  call void @f(ptr %a)
  %y = add i8 %x, 0
  ret i8 %y
}

define i8 @tgt(i8 %x) {
  %a = alloca ptr
  %b = alloca i8
  store ptr %b, ptr %a
  store i8 1, ptr %b
  call void @f(ptr %a)
  ret i8 %x
}
