; expect: unknown
; Wrong: the new block may now take the address of %a.

declare ptr @malloc(i64)
declare void @free(ptr)

define i1 @src(ptr noundef nonnull %a) {
  %b = call ptr @malloc(i64 1)
  call void @free(ptr %a)
  store i8 0, ptr %b
  %c = icmp eq ptr %a, %b
  ret i1 %c
}

define i1 @tgt(ptr noundef nonnull %a) {
  call void @free(ptr %a)
  %b = call ptr @malloc(i64 1)
  store i8 0, ptr %b
  %c = icmp eq ptr %a, %b
  ret i1 %c
}
