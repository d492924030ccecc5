; expect: proved
; The attribute puts nsz on the sum.

define float @src(float %x) "no-signed-zeros-fp-math"="true" {
  %r = fadd float %x, 0.0
  ret float %r
}

define float @tgt(float %x) "no-signed-zeros-fp-math"="true" {
  ret float %x
}
