; expect: refuted
; reason: llvm.assume
; A poison argument becomes UB.

define i8 @src(i8 %x) {
  ret i8 %x
}

define i8 @tgt(i8 %x) {
  call void @llvm.assume(i1 true) [ "noundef"(i8 %x) ]
  ret i8 %x
}
