; expect: unknown
; reason: afn
; An approximate root need not be the nearest number.

define double @src() {
  %r = call afn double @llvm.sqrt.f64(double 2.0)
  ret double %r
}

define double @tgt() {
  ret double 1.41421356
}
