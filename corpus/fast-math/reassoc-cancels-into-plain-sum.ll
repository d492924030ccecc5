; expect: unknown
; flags: --timeout 1
; The inner sum has no flag, but what its rounding explains is no refutation.

define float @src(float %x, float %y) {
  %s = fadd float %x, %y
  %r = fsub reassoc nsz float %s, %y
  ret float %r
}

define float @tgt(float %x, float %y) {
  ret float %x
}
