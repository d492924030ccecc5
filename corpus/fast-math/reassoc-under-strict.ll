; expect: unknown
; flags: --strict
; reason: licence of `reassoc`
; --strict accepts no licence.

define float @src(float %x, float %y, float %z) {
  %s = fadd reassoc float %x, %y
  %r = fadd reassoc float %s, %z
  ret float %r
}

define float @tgt(float %x, float %y, float %z) {
  %s = fadd reassoc float %y, %z
  %r = fadd reassoc float %x, %s
  ret float %r
}
