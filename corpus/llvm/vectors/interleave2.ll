; expect: proved
; The intrinsic is a shuffle.

define <4 x i8> @src(<2 x i8> %x, <2 x i8> %y) {
  %r = call <4 x i8> @llvm.vector.interleave2(<2 x i8> %x, <2 x i8> %y)
  ret <4 x i8> %r
}

define <4 x i8> @tgt(<2 x i8> %x, <2 x i8> %y) {
  %r = shufflevector <2 x i8> %x, <2 x i8> %y, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x i8> %r
}
