; expect: refuted
; The copy holds a pointer to %b.

declare void @f(ptr byval(ptr))

define void @src() {
  %a = alloca ptr
  %b = alloca i8
  store ptr %b, ptr %a
  store i8 1, ptr %b
  call void @f(ptr byval(ptr) %a)
  ret void
}

define void @tgt() {
  %a = alloca ptr
  %b = alloca i8
  store ptr %b, ptr %a
  store i8 2, ptr %b
  call void @f(ptr byval(ptr) %a)
  ret void
}
