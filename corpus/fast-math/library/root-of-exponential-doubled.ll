; expect: unknown
; The exponent is halved.

define float @src(float noundef %x) {
  %e = call reassoc float @llvm.exp.f32(float %x)
  %r = call reassoc float @llvm.sqrt.f32(float %e)
  ret float %r
}

define float @tgt(float noundef %x) {
  %m = fmul reassoc float %x, 2.0
  %r = call reassoc float @llvm.exp.f32(float %m)
  ret float %r
}
