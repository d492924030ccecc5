; expect: unknown
; Wrong: the product may fuse with the sum once the call is inlined.

declare float @id(float) memory(none) nounwind willreturn

define float @src(float noundef %a, float noundef %b, float noundef %c) {
  %m = fmul contract float %a, %b
  %x = call float @llvm.arithmetic.fence.f32(float %m)
  %y = call float @id(float %x)
  %r = fadd contract float %y, %c
  ret float %r
}

define float @tgt(float noundef %a, float noundef %b, float noundef %c) {
  %m = fmul contract float %a, %b
  %x = bitcast float %m to float
  %y = call float @id(float %x)
  %r = fadd contract float %y, %c
  ret float %r
}
