; expect: unknown
; flags: --timeout 1
; Right, since the source is UB.

@g = global [8 x i8] zeroinitializer

define void @src() {
  %p = getelementptr i8, ptr getelementptr inrange(0, 1) (i8, ptr @g, i64 1), i64 2
  store i8 1, ptr %p
  ret void
}

define void @tgt() {
  ret void
}
