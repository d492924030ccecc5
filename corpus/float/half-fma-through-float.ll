; expect: refuted
; reason: the result
; The float result is rounded a second time.

define half @src(half %x, half %y, half %z) {
  %r = call half @llvm.fma(half %x, half %y, half %z)
  ret half %r
}

define half @tgt(half %x, half %y, half %z) {
  %a = fpext half %x to float
  %b = fpext half %y to float
  %c = fpext half %z to float
  %w = call float @llvm.fma(float %a, float %b, float %c)
  %r = fptrunc float %w to half
  ret half %r
}
