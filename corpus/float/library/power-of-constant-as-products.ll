; expect: unknown
; A hundred products may be far from the rounded power.

define double @src() {
  %r = call double @llvm.pow.f64(double 1.1, double 100.0)
  ret double %r
}

define double @tgt() {
  %r = call double @llvm.powi.f64.i32(double 1.1, i32 100)
  ret double %r
}
