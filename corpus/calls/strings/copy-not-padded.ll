; expect: refuted
; The rest is filled with zeros.

@nb = constant [3 x i8] c"ab\00"
declare ptr @strncpy(ptr, ptr, i64)

define ptr @src(ptr noundef %p) {
  %r = call ptr @strncpy(ptr %p, ptr @nb, i64 4)
  ret ptr %r
}

define ptr @tgt(ptr noundef %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @nb, i64 3, i1 false)
  ret ptr %p
}
