; expect: proved
; A negative difference gives +0.

declare float @fdimf(float, float)

define float @src() {
  %r = call float @fdimf(float 1.0, float 3.0)
  ret float %r
}

define float @tgt() {
  ret float 0.0
}
