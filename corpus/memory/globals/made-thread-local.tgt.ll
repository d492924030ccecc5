@g = thread_local global i8 0

define void @run() {
  store i8 1, ptr @g
  ret void
}
