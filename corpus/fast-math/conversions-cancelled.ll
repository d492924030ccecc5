; expect: unknown
; reason: `reassoc` permits
; LangRef does not say whether the flags let this rounding go.

define double @src(double %x) {
  %n = fptrunc fast double %x to float
  %r = fpext fast float %n to double
  ret double %r
}

define double @tgt(double %x) {
  ret double %x
}
