; expect: proved
; The sine is odd, if it is rounded correctly.

define float @src(float %x) {
  %n = fneg float %x
  %r = call float @llvm.sin(float %n)
  ret float %r
}

define float @tgt(float %x) {
  %s = call float @llvm.sin(float %x)
  %r = fneg float %s
  ret float %r
}
