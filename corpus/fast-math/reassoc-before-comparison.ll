; expect: unknown
; flags: --timeout 1
; reason: `reassoc`
; A comparison can turn a last bit into any difference.

define i1 @src(float %x, float %y, float %z) {
  %s = fadd reassoc float %x, %y
  %r = fadd reassoc float %s, %z
  %c = fcmp olt float %r, 4.0
  ret i1 %c
}

define i1 @tgt(float %x, float %y, float %z) {
  %s = fadd reassoc float %y, %z
  %r = fadd reassoc float %x, %s
  %c = fcmp ole float %r, 4.0
  ret i1 %c
}
