; expect: unknown
; reason: anew
; The sides differ only if one sum may give another NaN at each use, which LangRef leaves open.

define float @src(i1 %c, float noundef nofpclass(nan) %x, float noundef %y) {
  %s = fadd float %x, %y
  %r = select i1 %c, float %s, float %x
  ret float %r
}

define float @tgt(i1 %c, float noundef nofpclass(nan) %x, float noundef %y) {
  %a = select i1 %c, float %y, float -0.0
  %r = fadd float %x, %a
  ret float %r
}
