; expect: unknown
; Wrong: what %p held reaches %q.

define void @src(ptr %p, ptr %q) {
  call void @llvm.memmove.p0.p0.i64(ptr %q, ptr %p, i64 1, i1 false)
  ret void
}

define void @tgt(ptr writeonly %p, ptr %q) {
  call void @llvm.memmove.p0.p0.i64(ptr %q, ptr %p, i64 1, i1 false)
  ret void
}
