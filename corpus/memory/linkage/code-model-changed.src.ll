; expect: unknown
; Wrong: the address is now formed in another way.

@g = external dso_local global i8, code_model "large"

define i8 @f() {
  %r = load i8, ptr @g
  ret i8 %r
}
