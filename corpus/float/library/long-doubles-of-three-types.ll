; expect: unknown
; reason: library function
; This is not the `powl` of C.

declare float @powl(double, fp128) memory(none)

define float @src(double %x, fp128 %y) {
  %r = call float @powl(double %x, fp128 %y)
  ret float %r
}

define float @tgt(double %x, fp128 %y) {
  ret float 1.0
}
