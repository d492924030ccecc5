; expect: unknown
; Wrong: later passes may take the variable for zero.

@t = internal externally_initialized global i8 0

define i8 @f() {
  %v = load i8, ptr @t
  ret i8 %v
}
