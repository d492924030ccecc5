; expect: unknown
; flags: --timeout 1
; The inner sum has no flag, so there is no proof; and rounding refutes nothing under reassoc.

define float @src(float %x, float %y, float %z) {
  %s = fadd float %x, %y
  %r = fadd reassoc float %s, %z
  ret float %r
}

define float @tgt(float %x, float %y, float %z) {
  %s = fadd reassoc float %y, %z
  %r = fadd reassoc float %x, %s
  ret float %r
}
