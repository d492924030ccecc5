$c = comdat any

@g = internal global i32 0, comdat($c)

define void @run() {
  store i32 1, ptr @g
  ret void
}
