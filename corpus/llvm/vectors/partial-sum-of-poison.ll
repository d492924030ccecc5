; expect: refuted
; The lane that does not get the poison addend is zero.

define <2 x i8> @src(i8 noundef %x) {
  %b = add i8 %x, poison
  %v = insertelement <4 x i8> zeroinitializer, i8 %b, i32 0
  %p = call <2 x i8> @llvm.vector.partial.reduce.add.v2i8.v4i8(<2 x i8> zeroinitializer, <4 x i8> %v)
  ret <2 x i8> %p
}

define <2 x i8> @tgt(i8 noundef %x) {
  %r = insertelement <2 x i8> poison, i8 %x, i32 1
  ret <2 x i8> %r
}
