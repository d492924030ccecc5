; expect: refuted
; reason: not the start

declare ptr @malloc(i64)
declare void @free(ptr)

define void @src() {
  %p = call ptr @malloc(i64 8)
  store i8 0, ptr %p
  call void @free(ptr %p)
  ret void
}

define void @tgt() {
  %p = call ptr @malloc(i64 8)
  store i8 0, ptr %p
  %inner = getelementptr i8, ptr %p, i64 4
  call void @free(ptr %inner)
  ret void
}
