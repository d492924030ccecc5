; expect: proved
; The two differ only at -0 and at negative infinity.

define float @src(float noundef %x) {
  %r = call ninf nsz float @llvm.pow.f32(float %x, float 0.5)
  ret float %r
}

define float @tgt(float noundef %x) {
  %r = call float @llvm.sqrt.f32(float %x)
  ret float %r
}
