; expect: proved
; A NaN argument makes the result poison.

declare float @f(float)

define float @src() {
  %r = call nnan float @f(float 0x7FF8000000000000)
  ret float %r
}

define float @tgt() {
  %r = call nnan float @f(float 0x7FF8000000000000)
  ret float 1.0
}
