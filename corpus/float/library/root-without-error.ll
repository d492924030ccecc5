; expect: proved
; The operand is never negative.

declare float @sqrtf(float)

define float @src(float noundef %x) {
  %a = call float @llvm.fabs.f32(float %x)
  %r = call float @sqrtf(float %a)
  ret float %r
}

define float @tgt(float noundef %x) {
  %a = call float @llvm.fabs.f32(float %x)
  %r = call float @llvm.sqrt.f32(float %a)
  ret float %r
}
