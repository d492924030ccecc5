; expect: refuted
; Wrong: the call rules out poison, but not undef.

declare void @use(i32)

define i32 @src(ptr %p) {
  %x = load i32, ptr %p
  %m = and i32 %x, 0
  call void @use(i32 noundef %m)
  %c = icmp eq i32 %x, 0
  %r = select i1 %c, i32 1, i32 2
  ret i32 %r
}

define i32 @tgt(ptr %p) {
  %x = load i32, ptr %p
  %m = and i32 %x, 0
  call void @use(i32 noundef %m)
  %c = icmp eq i32 %x, 0
  br i1 %c, label %a, label %b
a:
  ret i32 1
b:
  ret i32 2
}
