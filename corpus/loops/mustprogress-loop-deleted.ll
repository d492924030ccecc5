; expect: proved
; Running forever without effects is UB here.

define i8 @src(i8 %x) mustprogress {
entry:
  br label %spin
spin:
  %waits = icmp eq i8 %x, 7
  br i1 %waits, label %spin, label %exit
exit:
  ret i8 %x
}

define i8 @tgt(i8 %x) {
  ret i8 %x
}
