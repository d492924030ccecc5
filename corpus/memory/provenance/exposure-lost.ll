; expect: unknown
; Wrong: @use may turn the integer back into a pointer, and read the 1.

declare void @use(i64)

define void @src() {
  %a = alloca i8
  store i8 1, ptr %a
  %i = ptrtoint ptr %a to i64
  call void @use(i64 %i)
  ret void
}

define void @tgt() {
  %a = alloca i8
  %i = ptrtoaddr ptr %a to i64
  call void @use(i64 %i)
  ret void
}
