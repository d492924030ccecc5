; expect: proved
; Signs do not affect rounding, and the NaN can come from the same operands.

define float @src(float %x, float %y, float %z) {
  %n = fneg float %x
  %p = fmul float %n, %y
  %r = fadd float %p, %z
  ret float %r
}

define float @tgt(float %x, float %y, float %z) {
  %p = fmul float %y, %x
  %r = fsub float %z, %p
  ret float %r
}
