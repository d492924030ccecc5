; expect: proved
; `afn` licenses the second rounding.

define float @src(float noundef %x) {
  %r = call afn ninf nsz float @llvm.pow.f32(float %x, float -0.5)
  ret float %r
}

define float @tgt(float noundef %x) {
  %s = call afn ninf nsz float @llvm.sqrt.f32(float %x)
  %r = fdiv afn ninf nsz float 1.0, %s
  ret float %r
}
