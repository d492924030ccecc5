; expect: proved
; The proof prints the licence that it leans on.

define float @src(float %x, float %y, float %z) {
  %s = fadd reassoc float %x, %y
  %r = fadd reassoc float %s, %z
  ret float %r
}

define float @tgt(float %x, float %y, float %z) {
  %s = fadd reassoc float %y, %z
  %r = fadd reassoc float %x, %s
  ret float %r
}
