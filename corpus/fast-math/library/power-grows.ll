; expect: proved
; Both are products of seven factors.

define float @src(float noundef %x) {
  %p = call reassoc float @llvm.powi.f32.i32(float %x, i32 6)
  %r = fmul reassoc float %p, %x
  ret float %r
}

define float @tgt(float noundef %x) {
  %r = call reassoc float @llvm.powi.f32.i32(float %x, i32 7)
  ret float %r
}
