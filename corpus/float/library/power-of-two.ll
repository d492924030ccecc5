; expect: proved
; Both are exact, or else overflow or vanish together.

define float @src(i32 noundef %n) {
  %f = sitofp i32 %n to float
  %r = call float @llvm.exp2.f32(float %f)
  ret float %r
}

define float @tgt(i32 noundef %n) {
  %r = call float @llvm.ldexp.f32.i32(float 1.0, i32 %n)
  ret float %r
}
