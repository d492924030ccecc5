; expect: proved
; Once it is split, the sum may fuse with either product.

define float @src(float %a, float %b, float %c, float %d) {
  %m = fmul contract float %c, %d
  %r = call contract float @llvm.fmuladd.f32(float %a, float %b, float %m)
  ret float %r
}

define float @tgt(float %a, float %b, float %c, float %d) {
  %m = fmul contract float %c, %d
  %n = fmul contract float %a, %b
  %r = fadd contract float %n, %m
  ret float %r
}
