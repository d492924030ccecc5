; expect: refuted
; Wrong: @use may write %a.

declare void @use({ptr})

define i8 @src() {
  %a = alloca i8
  store i8 1, ptr %a
  %v = insertvalue {ptr} poison, ptr %a, 0
  call void @use({ptr} %v)
  %r = load i8, ptr %a
  ret i8 %r
}

define i8 @tgt() {
  %a = alloca i8
  store i8 1, ptr %a
  %v = insertvalue {ptr} poison, ptr %a, 0
  call void @use({ptr} %v)
  ret i8 1
}
