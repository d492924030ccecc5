; expect: proved
; There is no error, so `errno` stays as it is.

declare float @logf(float)

define float @src() {
  %r = call float @logf(float 2.0)
  ret float %r
}

define float @tgt() {
  ret float 0x3FE62E4300000000
}
