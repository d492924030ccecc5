; expect: unknown
; reason: invariant
; The byte changes while it is marked, although it changes back.

define void @src(ptr noundef %p) {
  store i8 0, ptr %p
  %t = call ptr @llvm.invariant.start.p0(i64 1, ptr %p)
  call void @llvm.invariant.end.p0(ptr %t, i64 1, ptr %p)
  store i8 1, ptr %p
  store i8 0, ptr %p
  ret void
}

define void @tgt(ptr noundef %p) {
  store i8 0, ptr %p
  %t = call ptr @llvm.invariant.start.p0(i64 1, ptr %p)
  store i8 1, ptr %p
  store i8 0, ptr %p
  call void @llvm.invariant.end.p0(ptr %t, i64 1, ptr %p)
  ret void
}
