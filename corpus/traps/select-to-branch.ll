; expect: refuted
; flags: --disable-poison-input
; reason: UB
; The select takes either arm for an undef condition, while the branch is UB.

define i8 @src(i1 %c) {
  %r = select i1 %c, i8 1, i8 2
  ret i8 %r
}

define i8 @tgt(i1 %c) {
  br i1 %c, label %yes, label %no
yes:
  ret i8 1
no:
  ret i8 2
}
