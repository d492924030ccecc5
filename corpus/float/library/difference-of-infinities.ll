; expect: refuted
; Equal operands give +0, and are not subtracted.

declare float @fdimf(float, float)

define float @src() {
  %r = call float @fdimf(float 0x7FF0000000000000, float 0x7FF0000000000000)
  ret float %r
}

define float @tgt() {
  ret float 0x7FF8000000000000
}
