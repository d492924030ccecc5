; expect: refuted
; But not the reverse.

declare void @use(i8)

define void @src(i8 %x) {
  %y = add i8 %x, 1
  call void @use(i8 %y)
  ret void
}

define void @tgt(i8 %x) {
  %y = add nsw i8 %x, 1
  call void @use(i8 %y)
  ret void
}
