; expect: refuted
; The source cannot place its block so that the store is UB.

declare ptr @malloc(i64)
declare void @free(ptr)

define i32 @src() {
  %p = call ptr @malloc(i64 4)
  store i32 1, ptr %p
  %v = load i32, ptr %p
  call void @free(ptr %p)
  ret i32 %v
}

define i32 @tgt() {
  ret i32 2
}
