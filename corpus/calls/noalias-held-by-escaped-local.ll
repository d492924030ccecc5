; expect: refuted
; The callee reaches %p through @g and %a.

declare void @f(ptr)
@g = global ptr null

define i8 @src(ptr noalias %p) {
  %a = alloca ptr
  store ptr %p, ptr %a
  store ptr %a, ptr @g
  store i8 1, ptr %p
  call void @f(ptr null)
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr noalias %p) {
  %a = alloca ptr
  store ptr %p, ptr %a
  store ptr %a, ptr @g
  store i8 1, ptr %p
  call void @f(ptr null)
  ret i8 1
}
