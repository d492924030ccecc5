; expect: refuted
; The source leaves the second byte alone, so the callee may read it through another pointer.

declare void @f() nounwind

define void @src(ptr noalias dereferenceable(2) %p) {
  store i8 0, ptr %p
  call void @f()
  ret void
}

define void @tgt(ptr noalias dereferenceable(2) %p) {
  %saved = alloca i8
  store i8 0, ptr %p
  %q = getelementptr i8, ptr %p, i64 1
  call void @llvm.memcpy.p0.p0.i64(ptr %saved, ptr %q, i64 1, i1 false)
  store i8 1, ptr %q
  call void @f()
  call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %saved, i64 1, i1 false)
  ret void
}
