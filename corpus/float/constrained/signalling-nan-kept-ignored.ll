; expect: proved
; With the licence that LLVM's folds take.

define float @src(float noundef %x) strictfp {
  %r = call float @llvm.experimental.constrained.fmul(float %x, float 1.0, metadata !"round.tonearest", metadata !"fpexcept.ignore")
  ret float %r
}

define float @tgt(float noundef %x) strictfp {
  ret float %x
}
