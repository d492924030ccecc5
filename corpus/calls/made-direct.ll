; expect: proved
; The pointer is known.

declare void @f(i8)

define void @src() {
  %a = alloca ptr
  store ptr @f, ptr %a
  %callee = load ptr, ptr %a
  call void %callee(i8 1)
  ret void
}

define void @tgt() {
  call void @f(i8 1)
  ret void
}
