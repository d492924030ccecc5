; expect: unknown
; reason: rounding mode
; The mode need not be upward before the call.

declare void @set_upward()

define float @src(float noundef %x, float noundef %y) strictfp {
  call void @set_upward() strictfp
  %r = call float @llvm.experimental.constrained.fadd.f32(float %x, float %y, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
  ret float %r
}

define float @tgt(float noundef %x, float noundef %y) strictfp {
  %r = call float @llvm.experimental.constrained.fadd.f32(float %x, float %y, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
  call void @set_upward() strictfp
  ret float %r
}
