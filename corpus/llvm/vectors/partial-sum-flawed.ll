; expect: refuted
; The grouping is unspecified, so the accumulator need not keep its lanes.

define <2 x i8> @src(<2 x i8> noundef %a) {
  ret <2 x i8> %a
}

define <2 x i8> @tgt(<2 x i8> noundef %a) {
  %p = call <2 x i8> @llvm.vector.partial.reduce.add.v2i8.v4i8(<2 x i8> %a, <4 x i8> zeroinitializer)
  ret <2 x i8> %p
}
