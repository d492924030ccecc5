; expect: refuted
; reason: must make progress
; Loop metadata is a change like any other.

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}

define i8 @src(i8 %x) {
entry:
  br label %spin
spin:
  %waits = icmp eq i8 %x, 7
  br i1 %waits, label %spin, label %exit
exit:
  ret i8 %x
}

define i8 @tgt(i8 %x) {
entry:
  br label %spin
spin:
  %waits = icmp eq i8 %x, 7
  br i1 %waits, label %spin, label %exit, !llvm.loop !0
exit:
  ret i8 %x
}
