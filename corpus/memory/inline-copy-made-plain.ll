; expect: unknown
; Wrong: the copy may now call `memcpy`.

define void @src(ptr %p, ptr %q) {
  call void @llvm.memcpy.inline(ptr %p, ptr %q, i64 400, i1 false)
  ret void
}

define void @tgt(ptr %p, ptr %q) {
  call void @llvm.memcpy(ptr %p, ptr %q, i64 400, i1 false)
  ret void
}
