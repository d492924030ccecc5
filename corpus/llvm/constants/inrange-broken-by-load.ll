; expect: unknown
; flags: --timeout 1
; Right, since the source is UB.

@g = global [8 x i8] zeroinitializer

define i8 @src() {
  %p = getelementptr i8, ptr getelementptr inrange(0, 1) (i8, ptr @g, i64 1), i64 2
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt() {
  ret i8 7
}
