; expect: proved
; The last lane of %x moves in front of %y.

define <4 x i8> @src(<4 x i8> %x, <4 x i8> %y) {
  %r = call <4 x i8> @llvm.vector.splice.right.v4i8(<4 x i8> %x, <4 x i8> %y, i32 1)
  ret <4 x i8> %r
}

define <4 x i8> @tgt(<4 x i8> %x, <4 x i8> %y) {
  %r = shufflevector <4 x i8> %x, <4 x i8> %y, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  ret <4 x i8> %r
}
