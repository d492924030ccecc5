; expect: unknown
; A negative number has no logarithm.

define float @src(float noundef %x) {
  %e = call reassoc nsz float @llvm.log.f32(float %x)
  %r = call reassoc nsz float @llvm.exp.f32(float %e)
  ret float %r
}

define float @tgt(float noundef %x) {
  ret float %x
}
