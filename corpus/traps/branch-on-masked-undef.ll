; expect: proved
; Every read of the condition is true, so the branch is defined.

define i8 @src() {
  ret i8 1
}

define i8 @tgt() {
  %c = or i1 undef, true
  br i1 %c, label %yes, label %no
yes:
  ret i8 1
no:
  ret i8 2
}
