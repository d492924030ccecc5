; expect: unknown
; reason: pow
; Two products round twice.

define float @src(float noundef %x) {
  %r = call float @llvm.pow.f32(float %x, float 3.0)
  ret float %r
}

define float @tgt(float noundef %x) {
  %s = fmul float %x, %x
  %r = fmul float %s, %x
  ret float %r
}
