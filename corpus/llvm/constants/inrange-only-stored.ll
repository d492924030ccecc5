; expect: refuted
; flags: --timeout 1
; Wrong: the store is lost. The source cannot break the range.

@g = global [8 x i8] zeroinitializer

define void @src(ptr noundef %p) {
  store ptr getelementptr inrange(0, 1) (i8, ptr @g, i64 1), ptr %p
  ret void
}

define void @tgt(ptr noundef %p) {
  ret void
}
