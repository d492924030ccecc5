; expect: refuted
; Wrong: the result differs. A load from a dead local does not trap, so the source has no UB.

define i8 @src() {
  %a = alloca i8
  call void @llvm.lifetime.end(ptr %a)
  call void @llvm.assume(i1 true) ["dereferenceable"(ptr %a, i64 1)]
  ret i8 0
}

define i8 @tgt() {
  %a = alloca i8
  call void @llvm.lifetime.end(ptr %a)
  call void @llvm.assume(i1 true) ["dereferenceable"(ptr %a, i64 1)]
  ret i8 1
}
