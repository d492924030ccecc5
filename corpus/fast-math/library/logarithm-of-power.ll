; expect: unknown
; An even power of a negative number has a logarithm.

define float @src(float noundef %x, float noundef %y) {
  %p = call fast float @llvm.pow.f32(float %x, float %y)
  %r = call fast float @llvm.log.f32(float %p)
  ret float %r
}

define float @tgt(float noundef %x, float noundef %y) {
  %l = call fast float @llvm.log.f32(float %x)
  %r = fmul fast float %y, %l
  ret float %r
}
