; expect: refuted
; reason: more undefined
; With one bit, each fixed choice matches some read, but none matches both.

define i1 @src() {
  %f = freeze i1 undef
  ret i1 %f
}

define i1 @tgt() {
  ret i1 undef
}
