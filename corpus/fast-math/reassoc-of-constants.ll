; expect: proved
; Exact algebra gives 1, although rounding gives 0.

define double @src() {
  %s = fadd fast double 1.0e30, 1.0
  %r = fadd fast double %s, -1.0e30
  ret double %r
}

define double @tgt() {
  ret double 1.0
}
