; expect: refuted
; glibc's `acosf(-0.75)` is not the nearest float, so the call cannot replace that.

define float @src() {
  ret float 0x400359D260000000
}

define float @tgt() {
  %r = call float @llvm.acos.f32(float -0.75)
  ret float %r
}
