; expect: unknown
; Wrong: the volatile write is seen before it is overwritten.

define void @src(ptr %p) {
  %a = alloca i8
  store i8 1, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %a, i64 1, i1 true)
  store i8 0, ptr %p
  ret void
}

define void @tgt(ptr %p) {
  %a = alloca i8
  store i8 2, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %a, i64 1, i1 true)
  store i8 0, ptr %p
  ret void
}
