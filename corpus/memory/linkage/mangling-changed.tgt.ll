target datalayout = "e-m:o"

declare void @f()

define void @run() {
  call void @f()
  ret void
}
