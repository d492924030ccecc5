; expect: unknown
; Wrong: the copy must not call the library.

declare ptr @memcpy(ptr, ptr, i64)

define void @src(ptr noundef %p, ptr noundef %r) {
  call void @llvm.memcpy.inline.p0.p0.i64(ptr %p, ptr %r, i64 16, i1 false)
  ret void
}

define void @tgt(ptr noundef %p, ptr noundef %r) {
  %s = call ptr @memcpy(ptr %p, ptr %r, i64 16)
  ret void
}
