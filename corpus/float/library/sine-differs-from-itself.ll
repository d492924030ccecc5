; expect: refuted
; Equal constants give equal results.

define i1 @src() {
  %a = call float @llvm.sin.f32(float 1.0)
  %b = call float @llvm.sin.f32(float 1.0)
  %r = fcmp oeq float %a, %b
  ret i1 %r
}

define i1 @tgt() {
  ret i1 false
}
