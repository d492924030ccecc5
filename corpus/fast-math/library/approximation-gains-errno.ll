; expect: unknown
; `afn` may hide an error, but makes none.

declare float @sqrtf(float)
declare float @logf(float)

define void @src() {
  call afn float @sqrtf(float 4.0)
  ret void
}

define void @tgt() {
  call float @logf(float -1.0)
  ret void
}
