; expect: proved
; A full mask is a plain load.

define <2 x i16> @src(ptr %p) {
  %v = call <2 x i16> @llvm.masked.load(ptr align 2 %p, <2 x i1> splat (i1 true), <2 x i16> poison)
  ret <2 x i16> %v
}

define <2 x i16> @tgt(ptr %p) {
  %v = load <2 x i16>, ptr %p, align 2
  ret <2 x i16> %v
}
