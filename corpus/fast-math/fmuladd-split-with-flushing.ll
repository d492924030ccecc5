; expect: proved
; The unfused product is a result, which may be flushed.

define float @src(float %a, float %b, float %c) "denormal-fp-math"="preserve-sign,ieee" {
  %r = call float @llvm.fmuladd.f32(float %a, float %b, float %c)
  ret float %r
}

define float @tgt(float %a, float %b, float %c) "denormal-fp-math"="preserve-sign,ieee" {
  %m = fmul float %a, %b
  %r = fadd float %m, %c
  ret float %r
}
