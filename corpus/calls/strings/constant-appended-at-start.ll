; expect: refuted
; The copy starts at the old zero.

@nb = constant [3 x i8] c"ab\00"
declare ptr @strcat(ptr, ptr)

define ptr @src(ptr noundef %p) {
  %r = call ptr @strcat(ptr %p, ptr @nb)
  ret ptr %r
}

define ptr @tgt(ptr noundef %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @nb, i64 3, i1 false)
  ret ptr %p
}
