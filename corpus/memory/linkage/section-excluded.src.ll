; expect: unknown
; Wrong: the linker now drops the section.

@g = global i8 1, section "s"
!0 = !{}

define i8 @f() {
  %r = load i8, ptr @g
  ret i8 %r
}
