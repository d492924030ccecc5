; expect: unknown
; flags: --timeout 1
; The target is poison where %y is infinite.

define float @src(float noundef %x, float noundef %y) {
  %r = fmul reassoc nnan nsz float %x, %y
  ret float %r
}

define float @tgt(float noundef %x, float noundef %y) {
  %p = fmul reassoc nnan nsz float %x, %y
  %s = fadd reassoc nnan nsz float %p, %y
  %r = fsub reassoc nnan nsz float %s, %y
  ret float %r
}
