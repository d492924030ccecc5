; expect: proved
; Such a definition is a declaration to the linker.

@g = available_externally global i32 0, align 4

define void @run() {
  store i32 1, ptr @g
  ret void
}
