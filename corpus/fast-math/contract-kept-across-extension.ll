; expect: proved
; Both sides have the same freedom.

define float @src(half noundef %x, half noundef %y, float noundef %z) {
  %p = fmul contract half %x, %y
  %w = fpext contract half %p to float
  %r = fadd contract float %w, %z
  ret float %r
}

define float @tgt(half noundef %x, half noundef %y, float noundef %z) {
  %p = fmul contract half %y, %x
  %w = fpext contract half %p to float
  %r = fadd contract float %w, %z
  ret float %r
}
