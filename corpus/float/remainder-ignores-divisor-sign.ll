; expect: proved
; frem takes the sign of the dividend.

define float @src(float %x, float %y) {
  %n = fneg float %y
  %r = frem float %x, %n
  ret float %r
}

define float @tgt(float %x, float %y) {
  %r = frem float %x, %y
  ret float %r
}
