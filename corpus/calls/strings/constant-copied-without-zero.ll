; expect: refuted
; The zero is copied too.

@word = constant [7 x i8] c"banana\00"
declare ptr @stpcpy(ptr, ptr)

define ptr @src(ptr noundef %p) {
  %r = call ptr @stpcpy(ptr %p, ptr @word)
  ret ptr %r
}

define ptr @tgt(ptr noundef %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @word, i64 6, i1 false)
  %r = getelementptr inbounds i8, ptr %p, i64 6
  ret ptr %r
}
