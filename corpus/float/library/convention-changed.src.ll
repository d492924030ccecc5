; expect: unknown
; Wrong: the library keeps other registers than the target expects.

target triple = "x86_64-unknown-linux-gnu"
declare double @sin(double) memory(none)

define double @f(double %p) {
  %r = call double @sin(double %p)
  ret double %r
}
