; expect: refuted
; It looks elsewhere.

define <2 x i8> @src(<4 x i8> %x, <2 x i8> %y) {
  ret <2 x i8> %y
}

define <2 x i8> @tgt(<4 x i8> %x, <2 x i8> %y) {
  %w = call <4 x i8> @llvm.vector.insert(<4 x i8> %x, <2 x i8> %y, i64 2)
  %r = call <2 x i8> @llvm.vector.extract(<4 x i8> %w, i64 0)
  ret <2 x i8> %r
}
