; expect: refuted
; The first callee may keep the pointer for the second.

declare void @f(ptr)
declare void @g()

define i8 @src() {
  %a = alloca i8
  call void @f(ptr %a)
  store i8 1, ptr %a
  call void @g()
  %v = load i8, ptr %a
  ret i8 %v
}

define i8 @tgt() {
  %a = alloca i8
  call void @f(ptr %a)
  store i8 1, ptr %a
  call void @g()
  ret i8 1
}
