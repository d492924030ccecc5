; expect: unknown
; flags: --timeout 1
; A poison result excuses no other error.

declare float @sqrtf(float)
declare float @logf(float)

define void @src() {
  %r = call nnan float @sqrtf(float -1.0)
  ret void
}

define void @tgt() {
  %r = call float @logf(float 0.0)
  ret void
}
