; expect: proved
; The intrinsic is a shuffle.

define <2 x i8> @src(<2 x i8> %x, <2 x i8> %y) {
  %r = call <2 x i8> @llvm.vector.splice.left(<2 x i8> %x, <2 x i8> %y, i32 1)
  ret <2 x i8> %r
}

define <2 x i8> @tgt(<2 x i8> %x, <2 x i8> %y) {
  %r = shufflevector <2 x i8> %x, <2 x i8> %y, <2 x i32> <i32 1, i32 2>
  ret <2 x i8> %r
}
