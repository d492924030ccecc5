; expect: proved
; The copy starts at the old zero.

@nb = constant [3 x i8] c"ab\00"
declare i64 @strlen(ptr)
declare ptr @strcat(ptr, ptr)

define ptr @src(ptr noundef %p) {
  %r = call ptr @strcat(ptr %p, ptr @nb)
  ret ptr %r
}

define ptr @tgt(ptr noundef %p) {
  %n = call i64 @strlen(ptr %p)
  %e = getelementptr inbounds i8, ptr %p, i64 %n
  call void @llvm.memcpy.p0.p0.i64(ptr %e, ptr @nb, i64 3, i1 false)
  ret ptr %p
}
