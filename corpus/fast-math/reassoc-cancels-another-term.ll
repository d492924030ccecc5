; expect: unknown
; reason: reassoc
; Both sides cancel a term, but only the source is NaN whenever %b is.

define float @src(float noundef %a, float noundef %b, float noundef %c) {
  %s = fadd reassoc nsz float %a, %b
  %t = fsub reassoc nsz float %s, %b
  %r = fadd reassoc nsz float %t, %c
  ret float %r
}

define float @tgt(float noundef %a, float noundef %b, float noundef %c) {
  %s = fadd reassoc nsz float %a, %c
  %t = fsub reassoc nsz float %s, %c
  %r = fadd reassoc nsz float %t, %c
  ret float %r
}
