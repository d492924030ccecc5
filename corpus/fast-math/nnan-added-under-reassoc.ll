; expect: refuted
; reason: poison
; No algebra makes poison.

define float @src(float %x, float %y, float %z) {
  %s = fadd reassoc float %x, %y
  %r = fadd reassoc float %s, %z
  ret float %r
}

define float @tgt(float %x, float %y, float %z) {
  %s = fadd reassoc float %x, %y
  %r = fadd reassoc nnan float %s, %z
  ret float %r
}
