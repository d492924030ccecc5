; expect: refuted
; Wrong: the size of this null is unknown, whatever the allocation has.

declare ptr @malloc(i64)

define i64 @src(i1 %c) {
  %m = call ptr @malloc(i64 8)
  %p = select i1 %c, ptr %m, ptr null
  %n = call i64 @llvm.objectsize(ptr %p, i1 false, i1 true, i1 false)
  ret i64 %n
}

define i64 @tgt(i1 %c) {
  ret i64 8
}
