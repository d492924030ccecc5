; expect: refuted
; reason: must make progress
; The trips match, but only the target may not run forever.

define i8 @src(i8 %x) {
entry:
  br label %spin
spin:
  %waits = icmp eq i8 %x, 7
  br i1 %waits, label %spin, label %exit
exit:
  ret i8 %x
}

define i8 @tgt(i8 %x) mustprogress {
entry:
  br label %spin
spin:
  %waits = icmp eq i8 %x, 7
  br i1 %waits, label %spin, label %exit
exit:
  ret i8 %x
}
