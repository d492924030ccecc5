; expect: refuted
; Wrong: @use can make %p from the integer, and write through it.

declare void @use(i64)

define i8 @src(ptr noalias %p) {
  %a = alloca ptr
  store ptr %p, ptr %a
  %i = load i64, ptr %a
  store i8 1, ptr %p
  call void @use(i64 %i)
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr noalias %p) {
  %a = alloca ptr
  store ptr %p, ptr %a
  %i = load i64, ptr %a
  store i8 1, ptr %p
  call void @use(i64 %i)
  ret i8 1
}
