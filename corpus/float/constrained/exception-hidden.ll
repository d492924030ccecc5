; expect: proved
; `maytrap` lets an exception go.

define float @src(float noundef %x, float noundef %y) strictfp {
  %d = call float @llvm.experimental.constrained.fdiv.f32(float %x, float %y, metadata !"round.tonearest", metadata !"fpexcept.maytrap") strictfp
  ret float %x
}

define float @tgt(float noundef %x, float noundef %y) strictfp {
  ret float %x
}
