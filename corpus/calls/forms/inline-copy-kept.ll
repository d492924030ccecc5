; expect: proved
; Each form stays where it was.

define void @src(ptr %p, ptr %q, ptr %r) {
  call void @llvm.memcpy.inline.p0.p0.i64(ptr %p, ptr %r, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %r, i64 16, i1 false)
  ret void
}

define void @tgt(ptr %p, ptr %q, ptr %r) {
  %unused = add i8 0, 0
  call void @llvm.memcpy.inline.p0.p0.i64(ptr %p, ptr %r, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %r, i64 16, i1 false)
  ret void
}
