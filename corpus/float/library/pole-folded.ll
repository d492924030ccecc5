; expect: unknown
; reason: errno
; The value is right, but the call sets `errno`.

declare float @logf(float)

define float @src() {
  %r = call float @logf(float 0.0)
  ret float %r
}

define float @tgt() {
  ret float 0xFFF0000000000000
}
