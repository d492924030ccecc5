; expect: unknown
; flags: --timeout 1
; reason: `reassoc`
; For x = -1 and y = -z, the zeros differ in sign.

define float @src(float %x, float %y, float %z) {
  %p = fmul reassoc float %x, %y
  %q = fmul reassoc float %x, %z
  %r = fadd reassoc float %p, %q
  ret float %r
}

define float @tgt(float %x, float %y, float %z) {
  %s = fadd reassoc float %y, %z
  %r = fmul reassoc float %x, %s
  ret float %r
}
