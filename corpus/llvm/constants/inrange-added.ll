; expect: unknown
; flags: --timeout 1
; The target's load lies outside the range, which is UB.

@g = global [8 x i8] zeroinitializer

define i8 @src() {
  %v = load i8, ptr getelementptr (i8, ptr getelementptr (i8, ptr @g, i64 1), i64 2)
  ret i8 %v
}

define i8 @tgt() {
  %p = getelementptr i8, ptr getelementptr inrange(0, 1) (i8, ptr @g, i64 1), i64 2
  %v = load i8, ptr %p
  ret i8 %v
}
