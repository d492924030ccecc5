; expect: proved
; The classes 4 and 512 are the infinities.

define i1 @src(double %x) {
  %r = call i1 @llvm.is.fpclass(double %x, i32 516)
  ret i1 %r
}

define i1 @tgt(double %x) {
  %a = call double @llvm.fabs(double %x)
  %r = fcmp oeq double %a, 0x7FF0000000000000
  ret i1 %r
}
