; expect: refuted
; reason: forever
; A cut-off is not a return either.

define i8 @src(i8 noundef %x) {
  ret i8 %x
}

define i8 @tgt(i8 %x) {
entry:
  br label %spin
spin:
  %waits = icmp eq i8 %x, 7
  br i1 %waits, label %spin, label %exit
exit:
  ret i8 %x
}
