; expect: refuted
; Every choice of fusion is tried, and none gives these bits.

define float @src(float %x, float %y, float %z) {
  %s = fadd contract float %x, %y
  %r = fadd contract float %s, %z
  ret float %r
}

define float @tgt(float %x, float %y, float %z) {
  %s = fadd contract float %y, %z
  %r = fadd contract float %x, %s
  ret float %r
}
