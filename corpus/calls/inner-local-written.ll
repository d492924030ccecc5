; expect: refuted
; The callee reaches %b through %a.

declare void @f(ptr)

define i8 @src() {
  %a = alloca ptr
  %b = alloca i8
  store ptr %b, ptr %a
  store i8 1, ptr %b
  call void @f(ptr %a)
  %v = load i8, ptr %b
  ret i8 %v
}

define i8 @tgt() {
  %a = alloca ptr
  %b = alloca i8
  store ptr %b, ptr %a
  store i8 1, ptr %b
  call void @f(ptr %a)
  ret i8 1
}
