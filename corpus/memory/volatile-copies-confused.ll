; expect: unknown
; Wrong: the two copies may read different bytes.

define i8 @src(ptr %p) {
  %a = alloca i8
  %b = alloca i8
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %p, i64 1, i1 true)
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %p, i64 1, i1 true)
  %v = load i8, ptr %a
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  %a = alloca i8
  %b = alloca i8
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %p, i64 1, i1 true)
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %p, i64 1, i1 true)
  %v = load i8, ptr %b
  ret i8 %v
}
