; expect: refuted
; The result points after the match.

@word = constant [7 x i8] c"banana\00"
declare ptr @memccpy(ptr, ptr, i32, i64)

define ptr @src(ptr noundef %p) {
  %r = call ptr @memccpy(ptr %p, ptr @word, i32 110, i64 7)
  ret ptr %r
}

define ptr @tgt(ptr noundef %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @word, i64 3, i1 false)
  %r = getelementptr inbounds i8, ptr %p, i64 2
  ret ptr %r
}
