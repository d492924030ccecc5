; expect: proved
; Both conversions and their sum are exact.

define float @src(i16 %x, i16 %y) {
  %a = sitofp i16 %x to float
  %b = sitofp i16 %y to float
  %r = fadd float %a, %b
  ret float %r
}

define float @tgt(i16 %x, i16 %y) {
  %a = sext i16 %x to i32
  %b = sext i16 %y to i32
  %s = add i32 %a, %b
  %r = sitofp i32 %s to float
  ret float %r
}
