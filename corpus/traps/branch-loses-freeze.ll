; expect: refuted
; reason: UB
; A branch on a value that two evaluations can see differently is UB.

define i8 @src() {
  %c = freeze i1 undef
  br i1 %c, label %yes, label %no
yes:
  ret i8 1
no:
  ret i8 2
}

define i8 @tgt() {
  br i1 undef, label %yes, label %no
yes:
  ret i8 1
no:
  ret i8 2
}
