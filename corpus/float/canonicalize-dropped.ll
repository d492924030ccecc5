; expect: refuted
; reason: nan
; canonicalize must quiet a signalling NaN.

define float @src(float %x) {
  %r = call float @llvm.canonicalize(float %x)
  ret float %r
}

define float @tgt(float %x) {
  ret float %x
}
