; expect: unknown
; Wrong: the square may become a product, and fuse.

define float @src(float noundef %a, float noundef %c) {
  %m = call contract float @llvm.powi.f32.i32(float %a, i32 2)
  %r = fadd float %m, %c
  ret float %r
}

define float @tgt(float noundef %a, float noundef %c) {
  %m = call contract float @llvm.powi.f32.i32(float %a, i32 2)
  %r = fadd contract float %m, %c
  ret float %r
}
