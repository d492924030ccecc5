; expect: unknown
; 1 to an infinite power is 1, but 0 times infinity is NaN.

define float @src(float noundef %x, float noundef %y) {
  %e = call reassoc nnan float @llvm.exp.f32(float %x)
  %r = call reassoc nnan float @llvm.pow.f32(float %e, float %y)
  ret float %r
}

define float @tgt(float noundef %x, float noundef %y) {
  %m = fmul reassoc nnan float %x, %y
  %r = call reassoc nnan float @llvm.exp.f32(float %m)
  ret float %r
}
