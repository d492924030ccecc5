; expect: unknown
; reason: initializes
; The move reads two of the bytes before it writes them.

define void @src(ptr noundef %p) {
  %q = getelementptr i8, ptr %p, i64 2
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %q, i64 4, i1 false)
  ret void
}

define void @tgt(ptr noundef initializes((0,4)) %p) {
  %q = getelementptr i8, ptr %p, i64 2
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %q, i64 4, i1 false)
  ret void
}
