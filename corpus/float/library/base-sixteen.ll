; expect: proved
; Multiplying by 4 is exact.

define float @src(float noundef %x) {
  %r = call float @llvm.pow.f32(float 16.0, float %x)
  ret float %r
}

define float @tgt(float noundef %x) {
  %m = fmul float %x, 4.0
  %r = call float @llvm.exp2.f32(float %m)
  ret float %r
}
