@a = global i8 0, section "s", align 8

define i8 @run() {
  %v = load i8, ptr @a, align 8
  ret i8 %v
}
