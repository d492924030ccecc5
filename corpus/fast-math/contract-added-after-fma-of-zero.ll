; expect: unknown
; Wrong: the call may become a product, and fuse.

define float @src(float noundef %a, float noundef %b, float noundef %c) {
  %m = call nsz contract float @llvm.fmuladd.f32(float %a, float %b, float 0.0)
  %r = fadd float %m, %c
  ret float %r
}

define float @tgt(float noundef %a, float noundef %b, float noundef %c) {
  %m = call nsz contract float @llvm.fmuladd.f32(float %a, float %b, float 0.0)
  %r = fadd contract float %m, %c
  ret float %r
}
