; expect: unknown
; Wrong: @use may write the block, which is the function's own.

declare ptr @_Znwm(i64)
declare void @use({ptr})

define i8 @src() memory(inaccessiblemem: readwrite) {
  %p = call ptr @_Znwm(i64 1)
  store i8 1, ptr %p
  %s = insertvalue {ptr} poison, ptr %p, 0
  call void @use({ptr} %s)
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt() memory(inaccessiblemem: readwrite) {
  %p = call ptr @_Znwm(i64 1)
  store i8 1, ptr %p
  %s = insertvalue {ptr} poison, ptr %p, 0
  call void @use({ptr} %s)
  ret i8 1
}
