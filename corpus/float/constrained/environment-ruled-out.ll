; expect: unknown
; reason: floating-point environment
; The division reads the mode and raises exceptions.

define float @src(float noundef %x, float noundef %y) strictfp {
  %r = call float @llvm.experimental.constrained.fdiv.f32(float %x, float %y, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret float %r
}

define float @tgt(float noundef %x, float noundef %y) strictfp memory(none) {
  %r = call float @llvm.experimental.constrained.fdiv.f32(float %x, float %y, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret float %r
}
