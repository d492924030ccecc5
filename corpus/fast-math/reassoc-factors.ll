; expect: proved
; With nsz, a common factor can be taken out.

define float @src(float %x, float %y, float %z) {
  %p = fmul reassoc nsz float %x, %y
  %q = fmul reassoc nsz float %x, %z
  %r = fadd reassoc nsz float %p, %q
  ret float %r
}

define float @tgt(float %x, float %y, float %z) {
  %s = fadd reassoc nsz float %y, %z
  %r = fmul reassoc nsz float %x, %s
  ret float %r
}
