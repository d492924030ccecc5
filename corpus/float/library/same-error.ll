; expect: proved
; Both overflow at the same operands.

declare float @powf(float, float)
declare float @exp2f(float)

define float @src(float noundef %x) {
  %r = call float @powf(float 2.0, float %x)
  ret float %r
}

define float @tgt(float noundef %x) {
  %r = call float @exp2f(float %x)
  ret float %r
}
