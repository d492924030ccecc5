target triple = "x86_64-unknown-linux-gnu"
declare win64cc double @sin(double) memory(none)

define double @f(double %p) {
  %r = call win64cc double @sin(double %p)
  ret double %r
}
