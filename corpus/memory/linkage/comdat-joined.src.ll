; expect: unknown
; Wrong: the linker may now drop @g with another module's group.

@g = internal global i32 0

define void @run() {
  store i32 1, ptr @g
  ret void
}
