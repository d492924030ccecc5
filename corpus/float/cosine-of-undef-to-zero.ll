; expect: unknown
; The cosine is a free function here, which may be zero nowhere.
define float @src() {
  %cosine = call float @llvm.cos.f32(float undef)
  ret float %cosine
}

define float @tgt() {
  ret float 0.0
}
