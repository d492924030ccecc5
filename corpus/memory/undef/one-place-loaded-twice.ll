; expect: refuted
; Wrong: two loads of one undef need not agree.

declare void @use(i32)

define i32 @src(ptr %p, ptr %q) {
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %d = sub i32 %x, %y
  %m = and i32 %d, 0
  call void @use(i32 noundef %m)
  %c = icmp eq ptr %p, %q
  %r = select i1 %c, i32 0, i32 %d
  ret i32 %r
}

define i32 @tgt(ptr %p, ptr %q) {
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %d = sub i32 %x, %y
  %m = and i32 %d, 0
  call void @use(i32 noundef %m)
  ret i32 %d
}
