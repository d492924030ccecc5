; expect: refuted
; Wrong: that fma is a sum, which may now fuse with the product.

define double @src(double noundef %a, double noundef %b, double noundef %c) {
  %m = fmul double %a, %b
  %r = call double @llvm.fma.f64(double %c, double 1.0, double %m)
  ret double %r
}

define double @tgt(double noundef %a, double noundef %b, double noundef %c) {
  %m = fmul contract double %a, %b
  %r = call contract double @llvm.fma.f64(double %c, double 1.0, double %m)
  ret double %r
}
