; expect: proved
; At 0 degrees the imaginary part of %n is not read, so its poison does not spread.

define <2 x float> @src(<2 x float> %d, <2 x float> %n, <2 x float> %m) {
  %r = call <2 x float> @llvm.aarch64.neon.vcmla.rot0(<2 x float> %d, <2 x float> %n, <2 x float> %m)
  ret <2 x float> %r
}

define <2 x float> @tgt(<2 x float> %d, <2 x float> %n, <2 x float> %m) {
  %real = insertelement <2 x float> %n, float poison, i64 1
  %r = call <2 x float> @llvm.aarch64.neon.vcmla.rot0(<2 x float> %d, <2 x float> %real, <2 x float> %m)
  ret <2 x float> %r
}
