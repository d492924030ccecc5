; expect: unknown
; flags: --timeout 1
; Nothing says how `pow` rounds here.

define float @src(float noundef %x) "denormal-fp-math"="preserve-sign" {
  %r = call float @llvm.pow(float %x, float 2.0)
  ret float %r
}

define float @tgt(float noundef %x) "denormal-fp-math"="preserve-sign" {
  %r = call float @llvm.powi(float %x, i32 2)
  ret float %r
}
