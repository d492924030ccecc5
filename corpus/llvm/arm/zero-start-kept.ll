; expect: proved
; Both sides start from +0.0, so the target's zero must be exact after all.

define <2 x float> @src(<2 x float> %n, <2 x float> %m) {
  %r = call <2 x float> @llvm.aarch64.neon.vcmla.rot180(<2 x float> zeroinitializer, <2 x float> %n, <2 x float> %m)
  ret <2 x float> %r
}

define <2 x float> @tgt(<2 x float> %n, <2 x float> %m) {
  %minus = fneg <2 x float> %m
  %r = call <2 x float> @llvm.aarch64.neon.vcmla.rot0(<2 x float> zeroinitializer, <2 x float> %n, <2 x float> %minus)
  ret <2 x float> %r
}
