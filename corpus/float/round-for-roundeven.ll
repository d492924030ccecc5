; expect: refuted
; They differ on ties.

define float @src(float %x) {
  %r = call float @llvm.roundeven(float %x)
  ret float %r
}

define float @tgt(float %x) {
  %r = call float @llvm.round(float %x)
  ret float %r
}
