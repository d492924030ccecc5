; expect: proved
; With nnan and nsz, opposite terms cancel.

define float @src(float %x, float %y) {
  %s = fadd reassoc nnan nsz float %x, %y
  %r = fsub reassoc nnan nsz float %s, %y
  ret float %r
}

define float @tgt(float %x, float %y) {
  ret float %x
}
