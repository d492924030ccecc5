; expect: proved
; A copy of filled bytes is a fill, at any length.

define void @src(ptr noalias %p, ptr noalias %q, i64 %n) {
  call void @llvm.memset(ptr %p, i8 9, i64 %n, i1 false)
  call void @llvm.memcpy(ptr %q, ptr %p, i64 %n, i1 false)
  ret void
}

define void @tgt(ptr noalias %p, ptr noalias %q, i64 %n) {
  call void @llvm.memset(ptr %p, i8 9, i64 %n, i1 false)
  call void @llvm.memset(ptr %q, i8 9, i64 %n, i1 false)
  ret void
}
