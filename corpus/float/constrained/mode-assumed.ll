; expect: unknown
; A dynamic mode need not be to nearest.

define float @src(float noundef %x, float noundef %y) strictfp {
  %r = call float @llvm.experimental.constrained.fmul.f32(float %x, float %y, metadata !"round.dynamic", metadata !"fpexcept.ignore") strictfp
  ret float %r
}

define float @tgt(float noundef %x, float noundef %y) strictfp {
  %r = call float @llvm.experimental.constrained.fmul.f32(float %x, float %y, metadata !"round.tonearest", metadata !"fpexcept.ignore") strictfp
  ret float %r
}
