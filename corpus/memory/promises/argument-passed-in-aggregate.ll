; expect: unknown
; Wrong: @use may write through %p, which `argmem` allows.

declare void @use({ptr})

define i8 @src(ptr %p) memory(argmem: readwrite) {
  store i8 1, ptr %p
  %s = insertvalue {ptr} poison, ptr %p, 0
  call void @use({ptr} %s)
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr %p) memory(argmem: readwrite) {
  store i8 1, ptr %p
  %s = insertvalue {ptr} poison, ptr %p, 0
  call void @use({ptr} %s)
  ret i8 1
}
