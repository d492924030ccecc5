; expect: proved
; The callee learns nothing of the address, so the source may put the block away from %p.

declare void @f(ptr captures(none))

define i1 @src(ptr %p) {
  %a = alloca i32
  call void @f(ptr %a)
  %c = icmp eq ptr %a, %p
  ret i1 %c
}

define i1 @tgt(ptr %p) {
  %a = alloca i32
  call void @f(ptr %a)
  ret i1 false
}
