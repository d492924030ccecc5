@g = global [4 x i32] zeroinitializer
@table = constant ptr getelementptr (i32, ptr @g, i64 1)

define ptr @run() {
  ret ptr @table
}
