; expect: unknown
; No instruction takes its rotation from a register.

define <4 x i32> @src(<4 x i32> %n, <4 x i32> %m, i32 %turn) {
  %r = call <4 x i32> @llvm.arm.mve.vcaddq(i32 1, i32 %turn, <4 x i32> %n, <4 x i32> %m)
  ret <4 x i32> %r
}

define <4 x i32> @tgt(<4 x i32> %n, <4 x i32> %m, i32 %turn) {
  %r = call <4 x i32> @llvm.arm.mve.vcaddq(i32 1, i32 0, <4 x i32> %n, <4 x i32> %m)
  ret <4 x i32> %r
}
