; expect: proved
; The order matters with a signalling NaN, but LangRef prescribes none.

define float @src(<3 x float> noundef %v) {
  %r = call float @llvm.vector.reduce.fmax.v3f32(<3 x float> %v)
  ret float %r
}

define float @tgt(<3 x float> noundef %v) {
  %w = shufflevector <3 x float> %v, <3 x float> poison, <3 x i32> <i32 2, i32 1, i32 0>
  %r = call float @llvm.vector.reduce.fmax.v3f32(<3 x float> %w)
  ret float %r
}
