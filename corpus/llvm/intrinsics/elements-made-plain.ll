; expect: unknown
; reason: atomic
; Another thread could tell.

define void @src(ptr noundef %p) {
  call void @llvm.memset.element.unordered.atomic.p0.i64(ptr align 4 %p, i8 0, i64 16, i32 4)
  ret void
}

define void @tgt(ptr noundef %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 16, i1 false)
  ret void
}
