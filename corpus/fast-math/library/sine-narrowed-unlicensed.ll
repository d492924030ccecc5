; expect: unknown
; The source rounds twice.

define float @src(float noundef %x) {
  %w = fpext float %x to double
  %s = call  double @llvm.sin.f64(double %w)
  %r = fptrunc double %s to float
  ret float %r
}

define float @tgt(float noundef %x) {
  %r = call float @llvm.sin.f32(float %x)
  ret float %r
}
