; expect: proved
; Either product may be fused, through a negation too.

define float @src(float %w, float %x, float %y, float %z) {
  %p = fmul contract float %w, %x
  %q = fmul contract float %y, %z
  %r = fsub contract float %p, %q
  ret float %r
}

define float @tgt(float %w, float %x, float %y, float %z) {
  %p = fmul float %w, %x
  %n = fneg float %y
  %r = call float @llvm.fma(float %n, float %z, float %p)
  ret float %r
}
