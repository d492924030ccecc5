; expect: unknown
; flags: --timeout 1
; Back ends fuse the target, which skips the rounding to `half`.

define float @src(half noundef %x, half noundef %y, float noundef %z) {
  %p = fmul half %x, %y
  %w = fpext half %p to float
  %r = fadd float %w, %z
  ret float %r
}

define float @tgt(half noundef %x, half noundef %y, float noundef %z) {
  %p = fmul contract half %x, %y
  %w = fpext contract half %p to float
  %r = fadd contract float %w, %z
  ret float %r
}
