; expect: refuted
; Wrong: other bytes are loaded. A function has more than one.

declare void @f()

define i32 @src() {
  %v = load i32, ptr getelementptr (i8, ptr @f, i64 0), align 1
  ret i32 %v
}

define i32 @tgt() {
  %v = load i32, ptr getelementptr (i8, ptr @f, i64 4), align 1
  ret i32 %v
}
