; expect: refuted
; Wrong: a global in a section must keep its alignment.

@a = global i8 0, section "s", align 1

define i8 @run() {
  %v = load i8, ptr @a, align 1
  ret i8 %v
}
