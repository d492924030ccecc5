; expect: proved
; Deinterleaving undoes interleaving.

define <2 x i8> @src(<2 x i8> %x, <2 x i8> %y) {
  ret <2 x i8> %y
}

define <2 x i8> @tgt(<2 x i8> %x, <2 x i8> %y) {
  %w = call <4 x i8> @llvm.vector.interleave2(<2 x i8> %x, <2 x i8> %y)
  %p = call {<2 x i8>, <2 x i8>} @llvm.vector.deinterleave2(<4 x i8> %w)
  %r = extractvalue {<2 x i8>, <2 x i8>} %p, 1
  ret <2 x i8> %r
}
