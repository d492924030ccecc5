; expect: refuted
; A callee may hand back the pointer that it got.

declare ptr @f(ptr)

define i8 @src() {
  %a = alloca i8
  %p = call ptr @f(ptr %a)
  store i8 1, ptr %a
  store i8 2, ptr %p
  %v = load i8, ptr %a
  ret i8 %v
}

define i8 @tgt() {
  %a = alloca i8
  %p = call ptr @f(ptr %a)
  store i8 1, ptr %a
  store i8 2, ptr %p
  ret i8 1
}
