; expect: unknown
; Wrong: the collector no longer finds the frame.

declare void @g()

define void @src() gc "statepoint-example" {
  call void @g()
  ret void
}

define void @tgt() {
  call void @g()
  ret void
}
