; expect: unknown
; reason: rounding
; +0 less +0 is -0 here.

define float @src(float noundef %x) strictfp {
  %r = call float @llvm.experimental.constrained.fsub.f32(float %x, float 0.0, metadata !"round.downward", metadata !"fpexcept.ignore") strictfp
  ret float %r
}

define float @tgt(float noundef %x) strictfp {
  ret float %x
}
