; expect: refuted
; No place for the block makes it both equal and unequal to %p.

declare void @f(ptr captures(none))

define i1 @src(ptr noundef %p) {
  %a = alloca i32
  call void @f(ptr %a)
  %c = icmp eq ptr %a, %p
  %d = icmp ne ptr %a, %p
  %r = or i1 %c, %d
  ret i1 %r
}

define i1 @tgt(ptr noundef %p) {
  %a = alloca i32
  call void @f(ptr %a)
  ret i1 false
}
