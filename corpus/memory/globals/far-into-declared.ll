; expect: refuted
; Wrong: another byte is loaded. The array may have any size.

target datalayout = "p:32:32"

@table = external global [0 x i8]

define i8 @src() {
  %v = load i8, ptr getelementptr (i8, ptr @table, i32 70000)
  ret i8 %v
}

define i8 @tgt() {
  %v = load i8, ptr getelementptr (i8, ptr @table, i32 70001)
  ret i8 %v
}
