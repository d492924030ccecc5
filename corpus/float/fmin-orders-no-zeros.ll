; expect: refuted
; C lets `fmin` return either of two zeros, and glibc's does.

declare double @fmin(double, double)

define double @src(double %x, double %y) {
  %r = call double @llvm.minnum.f64(double %x, double %y)
  ret double %r
}

define double @tgt(double %x, double %y) {
  %r = call double @fmin(double %x, double %y)
  ret double %r
}
