; expect: proved
; The store covers the last element.

define void @src(ptr noundef %p) {
  call void @llvm.memset.element.unordered.atomic.p0.i64(ptr align 4 %p, i8 0, i64 16, i32 4)
  %q = getelementptr i8, ptr %p, i64 12
  store i32 1, ptr %q
  ret void
}

define void @tgt(ptr noundef %p) {
  call void @llvm.memset.element.unordered.atomic.p0.i64(ptr align 4 %p, i8 0, i64 12, i32 4)
  %q = getelementptr i8, ptr %p, i64 12
  store i32 1, ptr %q
  ret void
}
