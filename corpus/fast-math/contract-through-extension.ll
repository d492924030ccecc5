; expect: unknown
; reason: `contract` permits
; Back ends fuse across an extension, and the model does not.

define double @src(float %x, float %y, double %z) {
  %p = fmul contract float %x, %y
  %w = fpext contract float %p to double
  %r = fadd contract double %w, %z
  ret double %r
}

define double @tgt(float %x, float %y, double %z) {
  %a = fpext float %x to double
  %b = fpext float %y to double
  %r = call double @llvm.fma(double %a, double %b, double %z)
  ret double %r
}
