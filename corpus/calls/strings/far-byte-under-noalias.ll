; expect: refuted
; The search may reach the byte that the other pointer writes.

declare ptr @strchr(ptr, i32)

define ptr @src(ptr noundef %p, ptr noundef %q) {
  %a = load i16, ptr %p, align 1
  %n = call ptr @strchr(ptr %p, i32 65)
  %g = getelementptr i8, ptr %p, i64 4
  %e = icmp eq ptr %g, %q
  call void @llvm.assume(i1 %e)
  store i8 0, ptr %q
  ret ptr %n
}

define ptr @tgt(ptr noalias noundef %p, ptr noundef %q) {
  %n = call ptr @strchr(ptr %p, i32 65)
  store i8 0, ptr %q
  ret ptr %n
}
