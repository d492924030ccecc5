; expect: proved
; `ldexp` is a multiplication.

define float @src(float noundef %x) {
  %r = call float @llvm.ldexp.f32.i32(float %x, i32 3)
  ret float %r
}

define float @tgt(float noundef %x) {
  %r = fmul float %x, 8.0
  ret float %r
}
