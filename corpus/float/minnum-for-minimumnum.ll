; expect: refuted
; reason: nan
; minnum may give NaN for a signalling operand.

define float @src(float %x, float %y) {
  %r = call float @llvm.minimumnum(float %x, float %y)
  ret float %r
}

define float @tgt(float %x, float %y) {
  %r = call float @llvm.minnum(float %x, float %y)
  ret float %r
}
