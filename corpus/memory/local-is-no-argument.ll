; expect: proved
; The source may put its block anywhere else.

define i1 @src(ptr %p) {
  %a = alloca i8
  %same = icmp eq ptr %a, %p
  ret i1 %same
}

define i1 @tgt(ptr %p) {
  ret i1 false
}
