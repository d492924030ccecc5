; expect: proved
; It may succeed even if its size overflows.

declare ptr @calloc(i64, i64)

define i1 @src(i64 %n) {
  %p = call ptr @calloc(i64 %n, i64 8)
  %c = icmp eq ptr %p, null
  ret i1 %c
}

define i1 @tgt(i64 %n) {
  ret i1 false
}
