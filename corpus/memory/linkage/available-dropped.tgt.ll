@g = external global i32, align 4

define void @run() {
  store i32 1, ptr @g
  ret void
}
