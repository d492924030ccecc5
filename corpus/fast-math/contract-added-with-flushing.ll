; expect: refuted
; The target may fuse, and the source may not.

define float @src(float %a, float %b, float %c) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %m = fmul float %a, %b
  %r = fadd float %m, %c
  ret float %r
}

define float @tgt(float %a, float %b, float %c) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %m = fmul contract float %a, %b
  %r = fadd contract float %m, %c
  ret float %r
}
