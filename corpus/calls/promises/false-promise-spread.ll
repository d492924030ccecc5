; expect: unknown
; Wrong: the first call writes nothing and so keeps its promise, but the second does not.

define void @src(ptr %p) {
  call void @llvm.memset(ptr readonly %p, i8 0, i64 0, i1 false)
  call void @llvm.memset(ptr %p, i8 0, i64 4, i1 false)
  ret void
}

define void @tgt(ptr %p) {
  call void @llvm.memset(ptr readonly %p, i8 0, i64 0, i1 false)
  call void @llvm.memset(ptr readonly %p, i8 0, i64 4, i1 false)
  ret void
}
