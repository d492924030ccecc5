; expect: proved
; With nsz, subtracting from zero is negating.

define float @src(float %x, float %y, float %z) {
  %n = fsub reassoc nsz float 0.0, %x
  %p = fmul reassoc nsz float %n, %y
  %q = fmul reassoc nsz float %x, %z
  %r = fadd reassoc nsz float %p, %q
  ret float %r
}

define float @tgt(float %x, float %y, float %z) {
  %s = fsub reassoc nsz float %z, %y
  %r = fmul reassoc nsz float %s, %x
  ret float %r
}
