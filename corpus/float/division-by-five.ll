; expect: refuted
; One fifth is rounded.

define double @src(double %x) {
  %r = fdiv double %x, 5.0
  ret double %r
}

define double @tgt(double %x) {
  %r = fmul double %x, 0.2
  ret double %r
}
