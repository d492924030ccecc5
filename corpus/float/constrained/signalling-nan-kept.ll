; expect: unknown
; flags: --timeout 1
; A constrained operation quiets a NaN.

define float @src(float noundef %x) strictfp {
  %r = call float @llvm.experimental.constrained.fmul(float %x, float 1.0, metadata !"round.tonearest", metadata !"fpexcept.maytrap")
  ret float %r
}

define float @tgt(float noundef %x) strictfp {
  ret float %x
}
