; expect: unknown
; flags: --timeout 0.5
; The source flushes a subnormal %a, but that is only rounding, and refutes nothing.

define float @src(float noundef %a, float noundef %b) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %s = fadd fast float %a, %b
  %r = fsub fast float %s, %b
  ret float %r
}

define float @tgt(float noundef %a, float noundef %b) "denormal-fp-math"="preserve-sign,preserve-sign" {
  ret float %a
}
