; expect: proved
; Both round the same real number.

define float @src(float noundef %x) {
  %r = call float @llvm.pow.f32(float %x, float 2.0)
  ret float %r
}

define float @tgt(float noundef %x) {
  %r = fmul float %x, %x
  ret float %r
}
