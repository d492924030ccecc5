; expect: unknown
; flags: --timeout 1
; To the power 0, a quiet NaN gives 1 and a signalling one may give NaN.

define float @src(float noundef %x, float noundef %y) {
  %c = call float @llvm.canonicalize(float %x)
  %r = call float @llvm.pow(float %c, float %y)
  %n = fcmp uno float %r, 0.0
  %s = select i1 %n, float 2.0, float %r
  ret float %s
}

define float @tgt(float noundef %x, float noundef %y) {
  %r = call float @llvm.pow(float %x, float %y)
  %n = fcmp uno float %r, 0.0
  %s = select i1 %n, float 2.0, float %r
  ret float %s
}
