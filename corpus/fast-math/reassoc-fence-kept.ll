; expect: proved
; Both sides have the same two regions.

define float @src(float noundef %x, float noundef %y, float noundef %z) {
  %s = fadd reassoc float %x, %y
  %f = call float @llvm.arithmetic.fence(float %s)
  %r = fadd reassoc float %f, %z
  ret float %r
}

define float @tgt(float noundef %x, float noundef %y, float noundef %z) {
  %s = fadd reassoc float %y, %x
  %f = call float @llvm.arithmetic.fence(float %s)
  %r = fadd reassoc float %z, %f
  ret float %r
}
