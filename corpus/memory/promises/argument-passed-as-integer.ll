; expect: unknown
; Wrong: @usei may make %p from the integer and write through it, which `argmem` allows.

declare void @usei(i64)

define i8 @src(ptr %p) memory(argmem: readwrite) {
  store i8 1, ptr %p
  %i = ptrtoint ptr %p to i64
  call void @usei(i64 %i)
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr %p) memory(argmem: readwrite) {
  store i8 1, ptr %p
  %i = ptrtoint ptr %p to i64
  call void @usei(i64 %i)
  ret i8 1
}
