; expect: proved
; LangRef lets it go where only arithmetic uses it.

define float @src(float noundef %x, float noundef %y) {
  %c = call float @llvm.canonicalize(float %x)
  %r = fadd float %c, %y
  ret float %r
}

define float @tgt(float noundef %x, float noundef %y) {
  %r = fadd float %x, %y
  ret float %r
}
