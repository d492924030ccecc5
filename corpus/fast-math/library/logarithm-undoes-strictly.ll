; expect: unknown
; flags: --strict
; reason: --strict
; It is a licence.

define float @src(float noundef %x) {
  %e = call reassoc nsz float @llvm.exp2.f32(float %x)
  %r = call reassoc nsz float @llvm.log2.f32(float %e)
  ret float %r
}

define float @tgt(float noundef %x) {
  ret float %x
}
