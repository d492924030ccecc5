; expect: unknown
; The size of a result in another mode says nothing of flushing.

define float @src(float noundef nofpclass(nan inf) %x, float noundef nofpclass(nan inf) %y) strictfp {
  %r = call float @llvm.experimental.constrained.fmul(float %x, float %y, metadata !"round.upward", metadata !"fpexcept.ignore")
  ret float %r
}

define float @tgt(float noundef nofpclass(nan inf) %x, float noundef nofpclass(nan inf) %y) strictfp "denormal-fp-math"="preserve-sign,ieee" {
  %r = call float @llvm.experimental.constrained.fmul(float %x, float %y, metadata !"round.upward", metadata !"fpexcept.ignore")
  ret float %r
}
