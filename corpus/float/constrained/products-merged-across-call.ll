; expect: unknown
; reason: rounding
; The callee may change the mode.

declare void @other()

define float @src(float noundef %x, float noundef %y) strictfp {
  %a = call float @llvm.experimental.constrained.fmul.f32(float %x, float %y, metadata !"round.dynamic", metadata !"fpexcept.ignore") strictfp
  call void @other() strictfp
  %r = call float @llvm.experimental.constrained.fmul.f32(float %x, float %y, metadata !"round.dynamic", metadata !"fpexcept.ignore") strictfp
  ret float %r
}

define float @tgt(float noundef %x, float noundef %y) strictfp {
  %r = call float @llvm.experimental.constrained.fmul.f32(float %x, float %y, metadata !"round.dynamic", metadata !"fpexcept.ignore") strictfp
  call void @other() strictfp
  ret float %r
}
