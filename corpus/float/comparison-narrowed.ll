; expect: proved
; Extending keeps both the order and the rounding to a whole number.

define i1 @src(float %x, float %y) {
  %a = fpext float %x to double
  %b = fpext float %y to double
  %c = call double @llvm.ceil(double %a)
  %r = fcmp olt double %c, %b
  ret i1 %r
}

define i1 @tgt(float %x, float %y) {
  %c = call float @llvm.ceil(float %x)
  %r = fcmp olt float %c, %y
  ret i1 %r
}
