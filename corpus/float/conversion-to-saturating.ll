; expect: proved
; Where the plain conversion does not fit, it is poison.

define i8 @src(float %x) {
  %r = fptoui float %x to i8
  ret i8 %r
}

define i8 @tgt(float %x) {
  %r = call i8 @llvm.fptoui.sat.i8.f32(float %x)
  ret i8 %r
}
