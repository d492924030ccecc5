; expect: unknown
; Wrong: the linker now keeps the section for the sake of another global.

@a = global i8 0
@b = global i8 0
@g = global i8 0, section "s", !associated !0

define ptr @f() {
  ret ptr @g
}
!0 = !{ptr @a}
