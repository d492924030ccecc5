; expect: unknown
; Wrong: the function no longer reads the other module's variable.

@t = external global i8

define i8 @f() {
  %v = load i8, ptr @t
  ret i8 %v
}
