; expect: unknown
; reason: afn
; The target may not gain `afn`.

define float @src(float noundef %x) {
  %r = fmul float %x, %x
  ret float %r
}

define float @tgt(float noundef %x) {
  %r = call afn float @llvm.pow.f32(float %x, float 2.0)
  ret float %r
}
