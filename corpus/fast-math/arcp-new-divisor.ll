; expect: unknown
; flags: --timeout 1
; The target is poison where %y is zero.

define float @src(float noundef %x, float noundef %y, float noundef %z) {
  %q = fdiv arcp ninf float %y, %z
  %r = fmul arcp ninf float %x, %q
  ret float %r
}

define float @tgt(float noundef %x, float noundef %y, float noundef %z) {
  %q = fdiv arcp ninf float %z, %y
  %r = fdiv arcp ninf float %x, %q
  ret float %r
}
