; expect: unknown
; The products round more than once.

define float @src(float noundef %x) {
  %r = call float @llvm.pow.f32(float %x, float 5.0)
  ret float %r
}

define float @tgt(float noundef %x) {
  %r = call  float @llvm.powi.f32.i32(float %x, i32 5)
  ret float %r
}
