; expect: unknown
; Wrong: the first copy may now call `memcpy`.

define void @src(ptr %p, ptr %q, ptr %r) {
  call void @llvm.memcpy.inline.p0.p0.i64(ptr %p, ptr %r, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %r, i64 16, i1 false)
  ret void
}

define void @tgt(ptr %p, ptr %q, ptr %r) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %r, i64 16, i1 false)
  call void @llvm.memcpy.inline.p0.p0.i64(ptr %q, ptr %r, i64 16, i1 false)
  ret void
}
