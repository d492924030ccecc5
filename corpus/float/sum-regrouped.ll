; expect: refuted
; Addition rounds, so it is not associative.

define float @src(float %x, float %y, float %z) {
  %s = fadd float %x, %y
  %r = fadd float %s, %z
  ret float %r
}

define float @tgt(float %x, float %y, float %z) {
  %s = fadd float %y, %z
  %r = fadd float %x, %s
  ret float %r
}
