; expect: unknown
; reason: pow
; Multiplying by 5 rounds.

define float @src(float noundef %x) {
  %r = call float @llvm.pow.f32(float 32.0, float %x)
  ret float %r
}

define float @tgt(float noundef %x) {
  %m = fmul float %x, 5.0
  %r = call float @llvm.exp2.f32(float %m)
  ret float %r
}
