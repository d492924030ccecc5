; expect: unknown
; reason: errno
; A negative operand sets `errno`.

declare float @sqrtf(float)

define float @src(float noundef %x) {
  %r = call float @sqrtf(float %x)
  ret float %r
}

define float @tgt(float noundef %x) {
  %r = call float @llvm.sqrt.f32(float %x)
  ret float %r
}
