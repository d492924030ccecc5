; expect: refuted
; ninf says nothing about NaN.

define float @src(float %x) {
  %r = fsub ninf float %x, %x
  ret float %r
}

define float @tgt(float %x) {
  ret float 0.0
}
