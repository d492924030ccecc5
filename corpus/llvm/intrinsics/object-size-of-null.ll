; expect: unknown
; The size of null is unknown here, however the pointer came to be null.

define i64 @src(ptr noundef %p) {
  %r = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 false, i1 true, i1 false)
  ret i64 %r
}

define i64 @tgt(ptr noundef %p) {
  %c = icmp eq ptr %p, null
  %r = select i1 %c, i64 7, i64 -1
  ret i64 %r
}
