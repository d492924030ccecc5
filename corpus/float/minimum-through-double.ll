; expect: proved
define float @src(float %a, float %b) {
  %wide.a = fpext float %a to double
  %wide.b = fpext float %b to double
  %least = call double @llvm.minimum.f64(double %wide.a, double %wide.b)
  %narrow = fptrunc double %least to float
  ret float %narrow
}

define float @tgt(float %a, float %b) {
  %least = call float @llvm.minimum.f32(float %a, float %b)
  ret float %least
}
