; expect: unknown
; flags: --timeout 1
; The target may be regrouped, and the source may not.

define float @src(float noundef %x, float noundef %y, float noundef %z) {
  %s = fadd reassoc float %x, %y
  %f = call float @llvm.arithmetic.fence(float %s)
  %r = fadd reassoc float %f, %z
  ret float %r
}

define float @tgt(float noundef %x, float noundef %y, float noundef %z) {
  %s = fadd reassoc float %x, %y
  %r = fadd reassoc float %s, %z
  ret float %r
}
