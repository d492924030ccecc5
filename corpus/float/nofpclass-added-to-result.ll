; expect: refuted
; reason: poison
; A square can overflow.

define float @src(float %x) {
  %r = fmul float %x, %x
  ret float %r
}

define nofpclass(inf) float @tgt(float %x) {
  %r = fmul float %x, %x
  ret float %r
}
