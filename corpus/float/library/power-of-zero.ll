; expect: proved
; flags: --strict
; Annex F of C gives this value, so it needs no assumption.

define float @src(float noundef %x) {
  %r = call float @llvm.pow.f32(float %x, float 0.0)
  ret float %r
}

define float @tgt(float noundef %x) {
  ret float 1.0
}
