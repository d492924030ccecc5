; expect: proved
; Flushing the operands of a sum does not keep it from fusing.

define float @src(float %a, float %b, float %c) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %m = fmul contract float %a, %b
  %r = fadd contract float %m, %c
  ret float %r
}

define float @tgt(float %a, float %b, float %c) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %r = call float @llvm.fma.f32(float %a, float %b, float %c)
  ret float %r
}
