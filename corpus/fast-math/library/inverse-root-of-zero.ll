; expect: unknown
; Either zero gives positive infinity.

define float @src(float noundef %x) {
  %r = call reassoc nsz float @llvm.pow.f32(float 0.0, float -0.5)
  ret float %r
}

define float @tgt(float noundef %x) {
  ret float 0xFFF0000000000000
}
