; expect: refuted
; The exact results differ, on small whole numbers.

define float @src(float %x, float %y, float %z) {
  %s = fadd reassoc float %x, %y
  %r = fadd reassoc float %s, %z
  ret float %r
}

define float @tgt(float %x, float %y, float %z) {
  %s = fsub reassoc float %y, %z
  %r = fadd reassoc float %x, %s
  ret float %r
}
