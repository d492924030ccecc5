; expect: refuted
; reason: nan
; Only minimumnum ignores a NaN operand.

define float @src(float %x, float %y) {
  %r = call float @llvm.minimumnum(float %x, float %y)
  ret float %r
}

define float @tgt(float %x, float %y) {
  %r = call float @llvm.minimum(float %x, float %y)
  ret float %r
}
