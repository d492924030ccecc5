; expect: refuted
; A disabled lane does not overflow.

define i8 @src() {
  %r = call <1 x i1> @llvm.vp.sdiv(<1 x i1> splat (i1 true), <1 x i1> splat (i1 true), <1 x i1> zeroinitializer, i32 1)
  ret i8 0
}

define i8 @tgt() {
  ret i8 1
}
