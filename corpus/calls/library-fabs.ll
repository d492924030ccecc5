; expect: proved
; The C function is the intrinsic.

declare float @fabsf(float)

define float @src(float %x) {
  %r = call float @fabsf(float %x)
  ret float %r
}

define float @tgt(float %x) {
  %r = call float @llvm.fabs(float %x)
  ret float %r
}
