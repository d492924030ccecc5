; expect: unknown
; flags: --timeout 1
; reason: `arcp`
; This is true in algebra, but arcp is not reassoc.

define float @src(float %x, float %y, float %z) {
  %q = fdiv arcp float %x, %y
  %r = fdiv arcp float %q, %z
  ret float %r
}

define float @tgt(float %x, float %y, float %z) {
  %p = fmul arcp float %y, %z
  %r = fdiv arcp float %x, %p
  ret float %r
}
