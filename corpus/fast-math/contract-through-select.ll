; expect: unknown
; reason: `contract` permits
; The sum could move into both arms, and fuse in one.

define float @src(i1 %c, float %x, float %y, float %z) {
  %p = fmul contract float %x, %y
  %s = select i1 %c, float %p, float %y
  %r = fadd contract float %s, %z
  ret float %r
}

define float @tgt(i1 %c, float %x, float %y, float %z) {
  %f = call float @llvm.fma(float %x, float %y, float %z)
  %s = fadd float %y, %z
  %r = select i1 %c, float %f, float %s
  ret float %r
}
