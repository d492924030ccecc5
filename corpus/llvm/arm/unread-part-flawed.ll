; expect: refuted
; At 90 degrees it is.

define <2 x float> @src(<2 x float> %d, <2 x float> %n, <2 x float> %m) {
  %r = call <2 x float> @llvm.aarch64.neon.vcmla.rot90(<2 x float> %d, <2 x float> %n, <2 x float> %m)
  ret <2 x float> %r
}

define <2 x float> @tgt(<2 x float> %d, <2 x float> %n, <2 x float> %m) {
  %real = insertelement <2 x float> %n, float poison, i64 1
  %r = call <2 x float> @llvm.aarch64.neon.vcmla.rot90(<2 x float> %d, <2 x float> %real, <2 x float> %m)
  ret <2 x float> %r
}
