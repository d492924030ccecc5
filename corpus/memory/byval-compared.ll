; expect: proved
; The copy may lie anywhere, so it may lie away from %p.

define i1 @src(ptr %p, ptr byval(i32) %b) {
  %c = icmp eq ptr %p, %b
  ret i1 %c
}

define i1 @tgt(ptr %p, ptr byval(i32) %b) {
  ret i1 false
}
