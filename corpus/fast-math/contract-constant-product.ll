; expect: proved
; A product of constants may fuse like any other.

define float @src(float %c) {
  %m = fmul contract float 0x3FB99999A0000000, 10.0
  %r = fadd contract float %m, %c
  ret float %r
}

define float @tgt(float %c) {
  %r = call float @llvm.fma.f32(float 0x3FB99999A0000000, float 10.0, float %c)
  ret float %r
}
