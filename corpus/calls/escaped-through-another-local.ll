; expect: refuted
; The callee finds the pointer in the block that it is handed.

declare void @f(ptr captures(none))

define i8 @src() {
  %a = alloca i8
  %holder = alloca ptr
  store i8 1, ptr %a
  store ptr %a, ptr %holder
  call void @f(ptr %holder)
  %v = load i8, ptr %a
  ret i8 %v
}

define i8 @tgt() {
  %a = alloca i8
  %holder = alloca ptr
  store i8 1, ptr %a
  store ptr %a, ptr %holder
  call void @f(ptr %holder)
  ret i8 1
}
