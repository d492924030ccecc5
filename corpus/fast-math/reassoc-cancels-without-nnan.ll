; expect: unknown
; flags: --timeout 1
; reason: `reassoc`
; For an infinite %y the source is NaN.

define float @src(float %x, float %y) {
  %s = fadd reassoc nsz float %x, %y
  %r = fsub reassoc nsz float %s, %y
  ret float %r
}

define float @tgt(float %x, float %y) {
  ret float %x
}
