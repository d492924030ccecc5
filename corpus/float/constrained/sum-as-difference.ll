; expect: refuted
; To nearest, it is the plain operation.

define float @src(float noundef %x, float noundef %y) strictfp {
  %r = call float @llvm.experimental.constrained.fadd.f32(float %x, float %y, metadata !"round.tonearest", metadata !"fpexcept.ignore") strictfp
  ret float %r
}

define float @tgt(float noundef %x, float noundef %y) strictfp {
  %r = call float @llvm.experimental.constrained.fsub.f32(float %x, float %y, metadata !"round.tonearest", metadata !"fpexcept.ignore") strictfp
  ret float %r
}
