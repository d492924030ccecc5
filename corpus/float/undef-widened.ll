; expect: refuted
; Most doubles are no float.

define double @src() {
  %r = fpext float undef to double
  ret double %r
}

define double @tgt() {
  ret double undef
}
