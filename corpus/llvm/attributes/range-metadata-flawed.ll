; expect: refuted
; A count of 4 lies in the second range.

define i1 @src(i8 %x) {
  %n = call i8 @llvm.ctpop.i8(i8 %x), !range !0
  %r = icmp eq i8 %n, 4
  ret i1 %r
}

define i1 @tgt(i8 %x) {
  ret i1 false
}

!0 = !{i8 0, i8 2, i8 4, i8 6}
