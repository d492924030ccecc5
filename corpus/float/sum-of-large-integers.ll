; expect: refuted
; The source rounds each integer first.

define float @src(i30 %x, i30 %y) {
  %a = sitofp i30 %x to float
  %b = sitofp i30 %y to float
  %r = fadd float %a, %b
  ret float %r
}

define float @tgt(i30 %x, i30 %y) {
  %a = sext i30 %x to i32
  %b = sext i30 %y to i32
  %s = add i32 %a, %b
  %r = sitofp i32 %s to float
  ret float %r
}
