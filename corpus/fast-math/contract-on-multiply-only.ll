; expect: refuted
; An instruction without the flag keeps its rounding.

define float @src(float %x, float %y, float %z) {
  %p = fmul contract float %x, %y
  %r = fadd float %p, %z
  ret float %r
}

define float @tgt(float %x, float %y, float %z) {
  %r = call float @llvm.fma(float %x, float %y, float %z)
  ret float %r
}
