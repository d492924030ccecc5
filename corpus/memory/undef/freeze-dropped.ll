; expect: refuted
; Wrong: the call rules out poison, but not undef.

declare void @use(i32)

define i32 @src(ptr %p) {
  %x = load i32, ptr %p
  %m = and i32 %x, 0
  call void @use(i32 noundef %m)
  %r = freeze i32 %x
  ret i32 %r
}

define i32 @tgt(ptr %p) {
  %x = load i32, ptr %p
  %m = and i32 %x, 0
  call void @use(i32 noundef %m)
  ret i32 %x
}
