; expect: proved
; LangRef lets it go after arithmetic.

define float @src(float noundef %x, float noundef %y) {
  %c = fadd float %x, %y
  %r = call float @llvm.canonicalize(float %c)
  ret float %r
}

define float @tgt(float noundef %x, float noundef %y) {
  %r = fadd float %x, %y
  ret float %r
}
