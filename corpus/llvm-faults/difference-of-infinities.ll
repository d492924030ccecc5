; expect: refuted
; flags: --passes instcombine
; C gives +0 unless the first operand is the greater. The fold subtracts, and gets NaN.

declare float @fdimf(float, float) memory(none)

define float @difference() {
  %r = call float @fdimf(float 0x7FF0000000000000, float 0x7FF0000000000000)
  ret float %r
}
