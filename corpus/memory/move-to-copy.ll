; expect: refuted
; The ranges may overlap.

define void @src(ptr %p, ptr %q) {
  call void @llvm.memmove(ptr %q, ptr %p, i64 8, i1 false)
  ret void
}

define void @tgt(ptr %p, ptr %q) {
  call void @llvm.memcpy(ptr %q, ptr %p, i64 8, i1 false)
  ret void
}
