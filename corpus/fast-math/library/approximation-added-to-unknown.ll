; expect: unknown
; flags: --timeout 1
; The flag counts although the function has no meaning here.

declare float @tgammaf(float)

define float @src(float noundef %x) {
  %r = call float @tgammaf(float %x)
  ret float %r
}

define float @tgt(float noundef %x) {
  %r = call afn float @tgammaf(float %x)
  ret float %r
}
