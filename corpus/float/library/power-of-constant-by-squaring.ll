; expect: unknown
; reason: the order in which
; `powi` may multiply in any order, so this must not be refuted.

define double @src() {
  %r = call double @llvm.powi.f64.i32(double 1.1, i32 64)
  ret double %r
}

define double @tgt() {
  %a = fmul double 1.1, 1.1
  %b = fmul double %a, %a
  %c = fmul double %b, %b
  %d = fmul double %c, %c
  %e = fmul double %d, %d
  %f = fmul double %e, %e
  ret double %f
}
