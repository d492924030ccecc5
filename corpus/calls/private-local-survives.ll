; expect: proved
; The callee cannot reach a local that has not escaped.

declare void @f(ptr captures(none))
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
  call void @g()
  ret i8 1
}
