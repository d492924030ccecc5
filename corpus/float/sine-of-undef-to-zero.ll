; expect: unknown
; The sine is a free function here, which may be zero nowhere.
define float @src() {
  %sine = call float @llvm.sin.f32(float undef)
  ret float %sine
}

define float @tgt() {
  ret float 0.0
}
