; expect: refuted
; reason: poison
; The plain conversion of a large number is poison.

define i8 @src(float %x) {
  %r = call i8 @llvm.fptosi.sat.i8.f32(float %x)
  ret i8 %r
}

define i8 @tgt(float %x) {
  %r = fptosi float %x to i8
  ret i8 %r
}
