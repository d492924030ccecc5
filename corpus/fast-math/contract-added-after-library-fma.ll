; expect: unknown
; Wrong: the call may become a product, and fuse.

declare float @fmaf(float, float, float) memory(none) nounwind willreturn

define float @src(float noundef %a, float noundef %c) {
  %m = call contract float @fmaf(float %a, float %a, float -0.0)
  %r = fadd float %m, %c
  ret float %r
}

define float @tgt(float noundef %a, float noundef %c) {
  %m = call contract float @fmaf(float %a, float %a, float -0.0)
  %r = fadd contract float %m, %c
  ret float %r
}
