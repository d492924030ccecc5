; expect: unknown
; reason: invariant
; The second mark is never ended.

define void @src(ptr noundef %p) {
  %t = call ptr @llvm.invariant.start.p0(i64 1, ptr %p)
  %u = call ptr @llvm.invariant.start.p0(i64 1, ptr %p)
  call void @llvm.invariant.end.p0(ptr %t, i64 1, ptr %p)
  call void @llvm.invariant.end.p0(ptr %u, i64 1, ptr %p)
  ret void
}

define void @tgt(ptr noundef %p) {
  %t = call ptr @llvm.invariant.start.p0(i64 1, ptr %p)
  %u = call ptr @llvm.invariant.start.p0(i64 1, ptr %p)
  call void @llvm.invariant.end.p0(ptr %t, i64 1, ptr %p)
  call void @llvm.invariant.end.p0(ptr %t, i64 1, ptr %p)
  ret void
}
