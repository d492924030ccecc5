; expect: proved
; Rounding down is rounding the negation up.

define float @src(float %x) {
  %n = fneg float %x
  %c = call float @llvm.ceil(float %n)
  %r = fneg float %c
  ret float %r
}

define float @tgt(float %x) {
  %r = call float @llvm.floor(float %x)
  ret float %r
}
