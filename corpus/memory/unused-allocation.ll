; expect: proved
; The source's allocation may succeed.

declare ptr @malloc(i64)
declare void @free(ptr)

define i8 @src() {
  %p = call ptr @malloc(i64 1)
  %failed = icmp eq ptr %p, null
  %r = zext i1 %failed to i8
  call void @free(ptr %p)
  ret i8 %r
}

define i8 @tgt() {
  ret i8 0
}
