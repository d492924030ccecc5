; expect: unknown
; Wrong: that metadata is UB outside an irreducible loop.

!0 = !{!"loop_header_weight", i64 100}

define i8 @src(i1 %c) {
  br i1 %c, label %a, label %b
a:
  ret i8 0
b:
  ret i8 1
}

define i8 @tgt(i1 %c) {
  br i1 %c, label %a, label %b, !irr_loop !0
a:
  ret i8 0
b:
  ret i8 1
}
