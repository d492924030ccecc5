; expect: unknown
; The argument moves to another register.

define float @src(float %x) {
  ret float %x
}

define float @tgt(float %x) "use-soft-float"="true" {
  ret float %x
}
