; expect: refuted
; Wrong: the source returns 0 or 1.

declare ptr @calloc(i64, i64)

define i8 @src() {
  %p = call ptr @calloc(i64 -1, i64 8)
  %c = icmp eq ptr %p, null
  %r = zext i1 %c to i8
  ret i8 %r
}

define i8 @tgt() {
  ret i8 2
}
