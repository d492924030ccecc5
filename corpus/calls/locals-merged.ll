; expect: refuted
; The callee can tell that it gets one block.

declare void @f(ptr, ptr)

define void @src() {
  %a = alloca i8
  %b = alloca i8
  call void @f(ptr %a, ptr %b)
  ret void
}

define void @tgt() {
  %a = alloca i8
  call void @f(ptr %a, ptr %a)
  ret void
}
