; expect: proved
; Whatever the library's error is, it is the same each time.

define <2 x float> @src() {
  %r = call float @llvm.acos.f32(float -0.75)
  %one = insertelement <2 x float> poison, float %r, i32 0
  %both = insertelement <2 x float> %one, float %r, i32 1
  ret <2 x float> %both
}

define <2 x float> @tgt() {
  %both = call <2 x float> @llvm.acos.v2f32(<2 x float> splat (float -0.75))
  ret <2 x float> %both
}
