; expect: proved
; The other identity of LangRef.

define float @src(float %x, float %y, float %z) {
  %q = fdiv arcp float %y, %z
  %r = fdiv arcp float %x, %q
  ret float %r
}

define float @tgt(float %x, float %y, float %z) {
  %q = fdiv arcp float %z, %y
  %r = fmul arcp float %x, %q
  ret float %r
}
