; expect: unknown
; Wrong: the caller finds another pointer in the table.

@g = global [4 x i32] zeroinitializer
@table = constant ptr getelementptr (i8, ptr @g, i64 1)

define ptr @run() {
  ret ptr @table
}
