; expect: unknown
; Wrong: other threads no longer see the store.

@g = global i8 0

define void @run() {
  store i8 1, ptr @g
  ret void
}
