; expect: refuted
; The halving add does not wrap first.

define <4 x i32> @src(<4 x i32> %n, <4 x i32> %m) {
  %r = call <4 x i32> @llvm.arm.mve.vcaddq(i32 0, i32 0, <4 x i32> %n, <4 x i32> %m)
  ret <4 x i32> %r
}

define <4 x i32> @tgt(<4 x i32> %n, <4 x i32> %m) {
  %sum = call <4 x i32> @llvm.arm.mve.vcaddq(i32 1, i32 0, <4 x i32> %n, <4 x i32> %m)
  %r = ashr <4 x i32> %sum, splat (i32 1)
  ret <4 x i32> %r
}
