; expect: unknown
; Wrong: the conversions cancel, and then the constants may.

define float @src(float noundef %a) {
  %x = fadd reassoc nsz float %a, 1.0e10
  %w = fpext float %x to double
  %m = fptrunc double %w to float
  %y = call float @llvm.arithmetic.fence.f32(float %m)
  %r = fadd reassoc nsz float %y, -1.0e10
  ret float %r
}

define float @tgt(float noundef %a) {
  %x = fadd reassoc nsz float %a, 1.0e10
  %w = fpext float %x to double
  %m = fptrunc double %w to float
  %y = bitcast float %m to float
  %r = fadd reassoc nsz float %y, -1.0e10
  ret float %r
}
