; expect: unknown
; A square root is missing.

define float @src(float noundef %x) {
  %r = call afn ninf nsz float @llvm.pow.f32(float %x, float 5.5)
  ret float %r
}

define float @tgt(float noundef %x) {
  %r = call afn float @llvm.powi.f32.i32(float %x, i32 5)
  ret float %r
}
