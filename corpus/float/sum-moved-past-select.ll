; expect: proved
; An undef input that is not selected adds no UB.

define noundef float @src(i1 %c, float %x, float %y) {
  %a = fadd float %x, 1.0
  %b = fadd float %y, 1.0
  %r = select i1 %c, float %a, float %b
  ret float %r
}

define noundef float @tgt(i1 %c, float %x, float %y) {
  %s = select i1 %c, float %x, float %y
  %r = fadd float %s, 1.0
  ret float %r
}
