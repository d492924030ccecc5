; expect: unknown
; The square overflows, but the power is zero, which `ninf` allows.

define float @src(float noundef %x) {
  %r = call reassoc ninf float @llvm.powi.f32.i32(float %x, i32 -2)
  %big = fcmp oeq float %x, 0x4630000000000000
  %s = select i1 %big, float %r, float 0.0
  ret float %s
}

define float @tgt(float noundef %x) {
  %big = fcmp oeq float %x, 0x4630000000000000
  %s = select i1 %big, float 42.0, float 0.0
  ret float %s
}
