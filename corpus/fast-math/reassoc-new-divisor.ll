; expect: unknown
; flags: --timeout 1
; The target is poison where %y is zero.

define float @src(float noundef %x, float noundef %y) {
  %r = fadd fast float %x, %y
  ret float %r
}

define float @tgt(float noundef %x, float noundef %y) {
  %q = fdiv fast float %x, %y
  %s = fadd fast float %q, 1.0
  %r = fmul fast float %s, %y
  ret float %r
}
