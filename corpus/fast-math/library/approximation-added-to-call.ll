; expect: unknown
; flags: --timeout 1
; The flag counts although the call may write memory.

declare float @sinf(float)

define float @src(float noundef %x) {
  %r = call float @sinf(float %x)
  ret float %r
}

define float @tgt(float noundef %x) {
  %r = call afn float @sinf(float %x)
  ret float %r
}
