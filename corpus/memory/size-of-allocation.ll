; expect: proved
; The size holds also if the allocation fails.

declare ptr @malloc(i64)

define i64 @src(ptr %out) {
  %m = call ptr @malloc(i64 8)
  store ptr %m, ptr %out
  %p = getelementptr i8, ptr %m, i64 3
  %n = call i64 @llvm.objectsize(ptr %p, i1 true, i1 true, i1 false)
  ret i64 %n
}

define i64 @tgt(ptr %out) {
  %m = call ptr @malloc(i64 8)
  store ptr %m, ptr %out
  ret i64 5
}
