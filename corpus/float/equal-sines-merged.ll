; expect: proved
; flags: --disable-undef-input
; A library function is unknown, but it is a function.

define float @src(float %x) {
  %a = call float @llvm.sin(float %x)
  %b = call float @llvm.sin(float %x)
  %r = fadd float %a, %b
  ret float %r
}

define float @tgt(float %x) {
  %a = call float @llvm.sin(float %x)
  %r = fadd float %a, %a
  ret float %r
}
