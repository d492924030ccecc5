; expect: refuted
; The source may not put its block at null to explain the target.

define i1 @src() {
  %a = alloca i8
  %null = icmp eq ptr %a, null
  ret i1 %null
}

define i1 @tgt() {
  ret i1 true
}
