; expect: refuted
; Zero to the power of zero is 1, and to a negative power infinite.

define float @src(float noundef %x) {
  %r = call float @llvm.pow.f32(float 0.0, float %x)
  ret float %r
}

define float @tgt(float noundef %x) {
  ret float 0.0
}
