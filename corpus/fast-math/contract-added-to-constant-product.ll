; expect: refuted
; The target may skip the rounding of 0.1 * 10.

define float @src(float %c) {
  %m = fmul float 0x3FB99999A0000000, 10.0
  %r = fadd float %m, %c
  ret float %r
}

define float @tgt(float %c) {
  %m = fmul contract float 0x3FB99999A0000000, 10.0
  %r = fadd contract float %m, %c
  ret float %r
}
