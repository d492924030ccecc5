; expect: proved
; The reciprocal of a power of two is exact.

define double @src(double %x) {
  %r = fdiv double %x, 4.0
  ret double %r
}

define double @tgt(double %x) {
  %r = fmul double %x, 0.25
  ret double %r
}
