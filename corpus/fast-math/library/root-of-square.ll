; expect: proved
; It is the size.

define float @src(float noundef %x) {
  %s = fmul fast float %x, %x
  %r = call fast float @llvm.sqrt.f32(float %s)
  ret float %r
}

define float @tgt(float noundef %x) {
  %r = call float @llvm.fabs.f32(float %x)
  ret float %r
}
