; expect: refuted
; Wrong: the linker may take another module's definition.

@g = weak global i32 0, align 4

define i32 @run() {
  %v = load i32, ptr @g, align 4
  ret i32 %v
}
