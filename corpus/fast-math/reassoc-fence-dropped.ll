; expect: unknown
; flags: --timeout 1
; The licence does not reach through a fence.

define float @src(float %x, float %y, float %z) {
  %s = fadd reassoc float %x, %y
  %f = call float @llvm.arithmetic.fence(float %s)
  %r = fadd reassoc float %f, %z
  ret float %r
}

define float @tgt(float %x, float %y, float %z) {
  %s = fadd reassoc float %y, %z
  %r = fadd reassoc float %s, %x
  ret float %r
}
