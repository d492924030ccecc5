; expect: unknown
; reason: exp
; It underflows.

define i1 @src(float noundef %x) {
  %e = call float @llvm.exp.f32(float %x)
  %r = fcmp ole float %e, 0.0
  ret i1 %r
}

define i1 @tgt(float noundef %x) {
  ret i1 false
}
