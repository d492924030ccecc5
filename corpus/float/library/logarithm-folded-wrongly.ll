; expect: refuted
; That is the logarithm to base 10.

declare float @logf(float)

define float @src() {
  %r = call float @logf(float 2.0)
  ret float %r
}

define float @tgt() {
  ret float 0x3FD3441360000000
}
