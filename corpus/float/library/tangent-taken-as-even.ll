; expect: unknown
; reason: tan
; The tangent is odd.

define float @src(float noundef %x) {
  %n = fneg float %x
  %r = call float @llvm.tan.f32(float %n)
  ret float %r
}

define float @tgt(float noundef %x) {
  %r = call float @llvm.tan.f32(float %x)
  ret float %r
}
