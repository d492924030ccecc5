; expect: unknown
; Wrong: `memory(none)` lets the callee write the locals of its caller.

declare void @f(ptr)

define i8 @src(i8 %x) memory(none) {
  %y = add i8 %x, 1
  %a = alloca ptr
  %b = alloca i8
  store ptr %b, ptr %a
  store i8 1, ptr %b
  call void @f(ptr %a)
  %v = load i8, ptr %b
  ret i8 %v
}

define i8 @tgt(i8 %x) memory(none) {
  %y = add i8 %x, 1
  %a = alloca ptr
  %b = alloca i8
  store ptr %b, ptr %a
  store i8 1, ptr %b
  call void @f(ptr %a)
  ret i8 1
}
