; expect: unknown
; Wrong: what reads the section no longer sees the store.

@g = global i32 0, section "shared"

define void @run() {
  store i32 1, ptr @g
  ret void
}
