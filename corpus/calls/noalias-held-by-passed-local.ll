; expect: refuted
; The callee may write through the pointer that it finds in %a.

declare void @f(ptr)

define i8 @src(ptr noalias %p) {
  %a = alloca ptr
  store ptr %p, ptr %a
  store i8 1, ptr %p
  call void @f(ptr %a)
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr noalias %p) {
  %a = alloca ptr
  store ptr %p, ptr %a
  store i8 1, ptr %p
  call void @f(ptr %a)
  ret i8 1
}
