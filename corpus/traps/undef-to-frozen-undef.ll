; expect: proved
; Fixing an undef value only removes behaviours.

define i32 @src() {
  ret i32 undef
}

define i32 @tgt() {
  %f = freeze i32 undef
  ret i32 %f
}
