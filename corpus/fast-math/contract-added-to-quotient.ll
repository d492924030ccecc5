; expect: unknown
; Wrong: the quotient may become a product, and fuse.

define float @src(float noundef %a, float noundef %c) {
  %m = fdiv float %a, 0.5
  %r = fadd float %m, %c
  ret float %r
}

define float @tgt(float noundef %a, float noundef %c) {
  %m = fdiv contract float %a, 0.5
  %r = fadd contract float %m, %c
  ret float %r
}
