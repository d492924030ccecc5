; expect: proved
; double has bits enough that rounding a sum of floats twice does no harm.

define float @src(float %x, float %y) {
  %a = fpext float %x to double
  %b = fpext float %y to double
  %s = fsub double %a, %b
  %r = fptrunc double %s to float
  ret float %r
}

define float @tgt(float %x, float %y) {
  %r = fsub float %x, %y
  ret float %r
}
