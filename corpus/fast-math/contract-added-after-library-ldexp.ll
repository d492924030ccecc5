; expect: refuted
; Wrong: the scaling may become a product, and fuse.

declare float @ldexpf(float, i32) memory(none) nounwind willreturn

define float @src(float noundef %a, float noundef %c) {
  %m = call contract float @ldexpf(float %a, i32 -3)
  %r = fadd float %m, %c
  ret float %r
}

define float @tgt(float noundef %a, float noundef %c) {
  %m = call contract float @ldexpf(float %a, i32 -3)
  %r = fadd contract float %m, %c
  ret float %r
}
