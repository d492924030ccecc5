; expect: unknown
; A factor remains.

define float @src(float noundef %x) {
  %e = call reassoc nsz float @llvm.exp2.f32(float %x)
  %r = call reassoc nsz float @llvm.log10.f32(float %e)
  ret float %r
}

define float @tgt(float noundef %x) {
  ret float %x
}
