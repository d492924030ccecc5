; expect: refuted
; The result counts what did not fit.

@nb = constant [3 x i8] c"ab\00"
@format = constant [6 x i8] c"%c-%s\00"
@printed = constant [5 x i8] c"x-ab\00"
declare i32 @snprintf(ptr, i64, ptr, ...)

define i32 @src(ptr noundef %p) {
  %r = call i32 (ptr, i64, ptr, ...) @snprintf(ptr %p, i64 4, ptr @format, i32 120, ptr @nb)
  ret i32 %r
}

define i32 @tgt(ptr noundef %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @printed, i64 3, i1 false)
  %e = getelementptr i8, ptr %p, i64 3
  store i8 0, ptr %e
  ret i32 3
}
