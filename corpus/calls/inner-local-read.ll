; expect: refuted
; The callee reaches %b through %a.

declare void @f(ptr captures(none))

define void @src() {
  %a = alloca ptr
  %b = alloca i8
  store ptr %b, ptr %a
  store i8 1, ptr %b
  call void @f(ptr %a)
  ret void
}

define void @tgt() {
  %a = alloca ptr
  %b = alloca i8
  store ptr %b, ptr %a
  store i8 2, ptr %b
  call void @f(ptr %a)
  ret void
}
