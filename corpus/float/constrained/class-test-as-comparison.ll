; expect: unknown
; reason: strictfp
; A comparison raises an exception for a signalling NaN.

define i1 @src(float noundef %x) strictfp {
  %r = call i1 @llvm.is.fpclass.f32(float %x, i32 3) strictfp
  ret i1 %r
}

define i1 @tgt(float noundef %x) strictfp {
  %r = fcmp uno float %x, 0.0
  ret i1 %r
}
