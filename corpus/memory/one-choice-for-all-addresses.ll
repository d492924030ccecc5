; expect: refuted
; The source picks its byte once, not once for each address that is compared.

define void @src(ptr %p, ptr noalias %q) {
  %byte = freeze i8 poison
  call void @llvm.memset(ptr %p, i8 %byte, i64 100, i1 false)
  call void @llvm.memset(ptr %q, i8 0, i64 100, i1 false)
  ret void
}

define void @tgt(ptr %p, ptr noalias %q) {
  call void @llvm.memset(ptr %p, i8 1, i64 100, i1 false)
  call void @llvm.memset(ptr %p, i8 2, i64 70, i1 false)
  call void @llvm.memset(ptr %q, i8 0, i64 100, i1 false)
  ret void
}
