; expect: refuted
; The square root of -0 is -0, but the power is +0.

define float @src(float noundef %x) {
  %r = call ninf float @llvm.pow.f32(float %x, float 0.5)
  ret float %r
}

define float @tgt(float noundef %x) {
  %r = call float @llvm.sqrt.f32(float %x)
  ret float %r
}
