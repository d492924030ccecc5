; expect: unknown
; flags: --timeout 1
; The second sum of the target may move into the arms, and be regrouped there.

define float @src(float noundef %x, float noundef %y, float noundef %z, i1 noundef %c) {
  %s = fadd reassoc nsz float %x, %y
  %t = select i1 %c, float %s, float %x
  %f = call float @llvm.arithmetic.fence(float %t)
  %r = fadd reassoc nsz float %f, %z
  ret float %r
}

define float @tgt(float noundef %x, float noundef %y, float noundef %z, i1 noundef %c) {
  %s = fadd reassoc nsz float %x, %y
  %t = select i1 %c, float %s, float %x
  %r = fadd reassoc nsz float %t, %z
  ret float %r
}
