; expect: unknown
; Wrong: the constants may now cancel.

define float @src(float noundef %a) {
  %m = bitcast float 1.0e10 to float
  %y = call float @llvm.arithmetic.fence.f32(float %m)
  %x = fadd reassoc nsz float %a, %y
  %r = fadd reassoc nsz float %x, -1.0e10
  ret float %r
}

define float @tgt(float noundef %a) {
  %m = bitcast float 1.0e10 to float
  %y = bitcast float %m to float
  %x = fadd reassoc nsz float %a, %y
  %r = fadd reassoc nsz float %x, -1.0e10
  ret float %r
}
