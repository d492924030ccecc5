; expect: unknown
; Wrong: the call is to another symbol.

target datalayout = "e-m:e"

declare void @f()

define void @run() {
  call void @f()
  ret void
}
