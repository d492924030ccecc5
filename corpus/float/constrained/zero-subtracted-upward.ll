; expect: proved
; The difference is exact, and keeps the sign of a zero.

define float @src(float noundef %x) strictfp {
  %r = call float @llvm.experimental.constrained.fsub.f32(float %x, float 0.0, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
  ret float %r
}

define float @tgt(float noundef %x) strictfp {
  ret float %x
}
