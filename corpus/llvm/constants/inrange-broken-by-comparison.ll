; expect: unknown
; flags: --timeout 1
; Right, since the comparison is undefined.

@g = global [8 x i8] zeroinitializer

define i1 @src() {
  %p = getelementptr i8, ptr getelementptr inrange(0, 1) (i8, ptr @g, i64 1), i64 4
  %v = icmp eq ptr %p, @g
  ret i1 %v
}

define i1 @tgt() {
  ret i1 true
}
