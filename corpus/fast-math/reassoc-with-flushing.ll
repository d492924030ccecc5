; expect: proved
; A region reaches through the flushing of its intermediate results.

define float @src(float %a, float %b, float %c) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %s = fadd fast float %a, %b
  %r = fadd fast float %s, %c
  ret float %r
}

define float @tgt(float %a, float %b, float %c) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %s = fadd fast float %c, %b
  %r = fadd fast float %s, %a
  ret float %r
}
