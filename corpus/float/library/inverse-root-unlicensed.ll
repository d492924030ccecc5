; expect: unknown
; Without `afn` there is only one rounding.

define float @src(float noundef %x) {
  %r = call ninf nsz float @llvm.pow.f32(float %x, float -0.5)
  ret float %r
}

define float @tgt(float noundef %x) {
  %s = call ninf nsz float @llvm.sqrt.f32(float %x)
  %r = fdiv ninf nsz float 1.0, %s
  ret float %r
}
