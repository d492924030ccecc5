; expect: refuted
; The two zeros differ as a start.

define <2 x float> @src(<2 x float> %n, <2 x float> %m) {
  %r = call <2 x float> @llvm.aarch64.neon.vcmla.rot0(<2 x float> splat (float -0.0), <2 x float> %n, <2 x float> %m)
  ret <2 x float> %r
}

define <2 x float> @tgt(<2 x float> %n, <2 x float> %m) {
  %r = call <2 x float> @llvm.aarch64.neon.vcmla.rot0(<2 x float> zeroinitializer, <2 x float> %n, <2 x float> %m)
  ret <2 x float> %r
}
