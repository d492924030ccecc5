; expect: refuted
; flags: --strict
; LangRef has the NaN come out quiet even where exceptions are ignored.

define float @src(float noundef %x) strictfp {
  %r = call float @llvm.experimental.constrained.fmul(float %x, float 1.0, metadata !"round.tonearest", metadata !"fpexcept.ignore")
  ret float %r
}

define float @tgt(float noundef %x) strictfp {
  ret float %x
}
