; expect: unknown
; reason: lacks `strictfp`
; Each call in a `strictfp` function needs the attribute.

declare void @setround()

define float @src(float noundef %x) strictfp {
  call void @setround() strictfp
  %r = call float @llvm.experimental.constrained.fadd.f32(float %x, float 1.0, metadata !"round.dynamic", metadata !"fpexcept.ignore") strictfp
  ret float %r
}

define float @tgt(float noundef %x) strictfp {
  call void @setround()
  %r = call float @llvm.experimental.constrained.fadd.f32(float %x, float 1.0, metadata !"round.dynamic", metadata !"fpexcept.ignore") strictfp
  ret float %r
}
