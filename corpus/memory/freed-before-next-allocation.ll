; expect: unknown
; Wrong: the second block may now take the address of the first.

declare ptr @malloc(i64)
declare void @free(ptr)

define i1 @src() {
  %a = call ptr @malloc(i64 1)
  %b = call ptr @malloc(i64 1)
  call void @free(ptr %a)
  %n = icmp ne ptr %a, null
  %c = icmp eq ptr %a, %b
  %r = and i1 %c, %n
  ret i1 %r
}

define i1 @tgt() {
  %a = call ptr @malloc(i64 1)
  call void @free(ptr %a)
  %b = call ptr @malloc(i64 1)
  %n = icmp ne ptr %a, null
  %c = icmp eq ptr %a, %b
  %r = and i1 %c, %n
  ret i1 %r
}
