; expect: refuted
; Wrong: the scaling may become a product, and fuse.

define float @src(float noundef %a, float noundef %b, float noundef %c) {
  %m = call contract float @llvm.ldexp.f32.i32(float %a, i32 -3)
  %r = fadd float %m, %c
  ret float %r
}

define float @tgt(float noundef %a, float noundef %b, float noundef %c) {
  %m = call contract float @llvm.ldexp.f32.i32(float %a, i32 -3)
  %r = fadd contract float %m, %c
  ret float %r
}
