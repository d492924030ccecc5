; expect: proved
; A pivot, unlike a vector length, may exceed the number of lanes.

define <2 x i8> @src(<2 x i8> %x, <2 x i8> %y) {
  ret <2 x i8> %x
}

define <2 x i8> @tgt(<2 x i8> %x, <2 x i8> %y) {
  %r = call <2 x i8> @llvm.vp.merge.v2i8(<2 x i1> splat (i1 true), <2 x i8> %x, <2 x i8> %y, i32 5)
  ret <2 x i8> %r
}
