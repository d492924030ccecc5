; expect: proved
; All of the source has the flag, so the target may have it anywhere.

define float @src(i1 %c, float %x, float %y) {
  %s = fadd fast float %x, %y
  %r = select fast i1 %c, float %s, float %x
  ret float %r
}

define float @tgt(i1 %c, float %x, float %y) {
  %a = select i1 %c, float %y, float -0.0
  %r = fadd reassoc nnan float %x, %a
  ret float %r
}
