; expect: proved
; Both only clear the sign bit.

define float @src(float %x) {
  %r = call float @llvm.copysign(float %x, float 3.0)
  ret float %r
}

define float @tgt(float %x) {
  %r = call float @llvm.fabs(float %x)
  ret float %r
}
